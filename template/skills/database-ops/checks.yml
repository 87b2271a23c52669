rules:
  # The way down is meant to drop things, so each matcher reads only the way up.
  - id: destructive-migration
    severity: error
    historic: true
    forbids: {en: Dropping a table or column unasked, zh: 未经确认就在迁移里删表、删列}
    reason: {en: "The data cannot be brought back, and running code that reads it fails.", zh: 数据无法恢复，仍在读取它的线上代码也会报错。}
    fix:
      en: "Stop using it in one release and drop it in a later one. Once the user has agreed, say so in a `handrail-ignore` comment."
      zh: 先发一版不再使用它，之后的版本再删。用户确认后，用 `handrail-ignore` 注释写明。
    match:
      - files: &sql_migrations ["**/{migration,migrations,migrate,changelog,update,upgrade}/**/*.sql", "V*__*.sql", "*.up.sql", "!*{down,rollback,undo}*.sql", "!U*__*.sql"]
        needs: [drop, truncate]
        pattern: '(?i)\b(?:DROP\s+(?:COLUMN|SCHEMA|DATABASE(?![\s\S]*CREATE\s+DATABASE))\b|ALTER\s+TABLE\s+\S+\s+DROP\s+(?!DEFAULT)[\w"`]+\s*;|TRUNCATE\s+(?!ON\b)["`\w]|DROP\s+TABLE\s+(?:IF\s+EXISTS\s+)?(?!IF\b)%{schema}(?!_?te?mp_|\w*_backup)(\w+)\b(?!["`]?\.)(?![\s\S]*?(?:CREATE\s+TABLE|VIEW|\bTO)\s+(?:IF\s+NOT\s+EXISTS\s+)?%{schema}\1\b))'
        stop_at: '(?i)--\s*(?:\+goose down|\+migrate down|migrate:down)'
        warn_near: '(?i)DROP TABLE (?:IF EXISTS )?%{schema}(?:_|old|te?mp|\w*_(?:old|bak|te?mp)\b)' # a step in rebuilding a table
        bad: |
          ALTER TABLE orders DROP COLUMN note;

          DROP TABLE IF EXISTS coupons;
        good: |
          ALTER TABLE orders ADD COLUMN note text;

          DROP TABLE IF EXISTS coupons;
          CREATE TABLE coupons (id bigint);

          -- +goose Up
          CREATE TABLE coupons (id bigint);
          -- +goose Down
          DROP TABLE coupons;
      - only: {languages: [python]}
        files: ["*.py"]
        needs: [op.drop_, op.execute]
        pattern: '^def upgrade\(.*:'
        body_has: 'op\.(?:drop_(?:table|column)\(|execute\(\s*(?:[\w.]*text\()?["'']+\s*(?i:DROP TABLE|ALTER TABLE \S+ DROP COLUMN))'
        bad: |
          def upgrade() -> None:
              op.drop_column("orders", "note")
        good: |
          def upgrade() -> None:
              op.add_column("orders", sa.Column("note", sa.Text()))
          def downgrade() -> None:
              op.drop_column("orders", "note")
      - only: {backend_languages: [typescript]}
        files: ["**/migrations/**/*.{ts,js,cjs,mjs}"]
        needs: [DROP, .drop, .removeColumn]
        pattern: '\bup\b\s*(?:[:=]\s*(?:async\s*)?(?:function\s*)?)?\([^()]*\)[^{\n]*\{'
        body_has: '\.(?:drop(?:Table(?:IfExists)?|Columns?)|removeColumn)\(|%{quote}\s*(?:DROP TABLE (?!.temporary_)|ALTER TABLE \S+\s+DROP COLUMN)'
        bad: |
          async up(runner: QueryRunner): Promise<void> {
            await runner.query(`ALTER TABLE "orders" DROP COLUMN "note"`)
          }
        good: |
          async down(runner: QueryRunner): Promise<void> {
            await runner.query(`DROP TABLE "orders"`)
          }
      - only: {languages: [ruby]}
        files: ["**/migrate/*.rb"]
        needs: [drop_table, remove_column]
        pattern: '^( *)def (?:change|up)\n(?:\1 .*\n|\s*\n)*?\1 +(?P<at>drop_table|remove_column)\b'
        bad: |
          def change
            remove_column :orders, :note
          end
        good: |
          def down
            remove_column :orders, :note
          end

  - id: locking-index
    severity: warning
    reason: {en: PostgreSQL blocks writes to the table until the index is built., zh: 索引建完之前，PostgreSQL 会阻塞这张表的所有写入。}
    fix: {en: "Use CREATE INDEX CONCURRENTLY, outside a transaction.", zh: 在事务之外使用 CREATE INDEX CONCURRENTLY。}
    match:
      - only: {database: [postgresql]}
        files: *sql_migrations
        needs: [index]
        pattern: '(?i)\bCREATE\s+(?:UNIQUE\s+)?INDEX\b(?!\s+CONCURRENTLY)'
        file_lacks: (?i)CREATE\s+TABLE
        bad: |
          CREATE INDEX orders_user ON orders (user_id);
        good: |
          CREATE INDEX CONCURRENTLY orders_user ON orders (user_id);
      - only: {database: [postgresql], languages: [python]}
        files: ["*.py"]
        needs: [op.create_index]
        pattern: '^def upgrade\(.*:'
        body_has: 'op\.create_index\('
        body_lacks: create_table|postgresql_concurrently
        bad: |
          def upgrade():
              op.create_index("orders_user", "orders", ["user_id"])
        good: |
          def upgrade():
              with op.get_context().autocommit_block():
                  op.create_index("orders_user", "orders", ["user_id"], postgresql_concurrently=True)

  - id: not-null-without-default
    severity: warning
    reason: {en: "It fails on existing rows, or on inserts from the release that is still running.", zh: 已有数据或仍在运行的旧版本插入数据时都会失败。}
    fix: {en: "Give it a default, or add it nullable, fill it, then tighten it.", zh: 给出默认值；或先允许为空，回填后再收紧。}
    match:
      - files: *sql_migrations
        needs: ["add "]
        pattern: '(?i)\bADD\s+(?!CONSTRAINT|CHECK)(?!(?:[^,;(]|%{parens})*?(?:DEFAULT|SERIAL|GENERATED|AUTO_INCREMENT))(?:[^,;(]|\([^()]*\))*?NOT\s+NULL'
        bad: |
          ALTER TABLE orders ADD COLUMN fee decimal(10,2) NOT NULL;
        good: |
          ALTER TABLE orders ADD COLUMN fee decimal(10,2) NOT NULL DEFAULT 0;
      - only: {languages: [python]}
        files: ["*.py"]
        needs: [op.add_column]
        pattern: 'op\.add_column\('
        body_has: nullable=False
        body_lacks: server_default
        bad: |
          op.add_column("orders", sa.Column("fee", sa.Integer(), nullable=False))
        good: |
          op.add_column("orders", sa.Column("fee", sa.Integer(), nullable=False, server_default="0"))

  - id: write-without-where
    severity: warning
    reason: {en: It changes every row of the table., zh: 它会改动整张表的每一行。}
    fix: {en: Add the condition that selects the rows you mean., zh: 加上条件，只选中要改的行。}
    match:
      - only: {parts: [backend]}
        files: ["*.{py,java,kt,go,js,ts,rb,php}", "!**/{migration,migrations,migrate,versions,seeds,seeders}/**", "!*seed*"]
        needs: [delete from, "update ", deletemany(, all().delete(]
        pattern: '(?i)\(\s*(%{quote})(?:DELETE FROM \w+|UPDATE \w+ SET (?:(?!where|\1)[^{$])+);?\1\s*[,)]|\.deleteMany\((?:\{\s*\})?\)|\.objects\.all\(\)\.delete\('
        bad: |
          db.execute("UPDATE orders SET state = 1")
        good: |
          db.execute("UPDATE orders SET state = 1 WHERE id = ?", [id])
      - files: *sql_migrations
        needs: [delete from]
        pattern: '(?i)\bDELETE FROM [\w."`]+\s*;'
        bad: |
          DELETE FROM orders;
        good: |
          DELETE FROM orders WHERE state = 9;

  - id: sort-from-string
    severity: warning
    reason: {en: A column name from a request is as good as SQL from a request., zh: 来自请求的列名，等同于来自请求的 SQL。}
    fix: {en: Look it up in a fixed table of sortable columns., zh: 到固定的可排序列清单里查找。}
    match:
      - only: {parts: [backend]}
        part: backend
        files: ["*.{py,java,kt,go,js,ts,rb,php}"]
        needs: ["order by "]
        in: strings
        pattern: '(?i)\border by (?:[$#]?\{|["''] ?\+ ?)[\w.]*(?:sort|order)'
        file_lacks: (?i)allow|whitelist|sortable|sanitiz|escape
        bad: |
          rows = db.execute(f"SELECT * FROM orders ORDER BY {sort}")
        good: |
          rows = db.execute("SELECT * FROM orders ORDER BY " + COLUMNS.get(key))
      - only: {backend_languages: [java]}
        files: ["*.xml"]
        needs: ["order by ${"]
        pattern: '(?i)\border by \$\{(?![\w.]*orderByClause)'
        bad: |
          <select id="page">select * from orders order by ${sort}</select>
        good: |
          <select id="page">select * from orders order by <if test="sort == 'paid'">paid_at,</if> id</select>

  - id: float-money
    severity: warning
    reason: {en: "Binary floats cannot hold 0.10, so totals drift by cents.", zh: 二进制浮点数存不准 0.10，合计会差出几分钱。}
    fix: {en: "Use a decimal type, or whole cents.", zh: 改用定点小数，或以分为单位的整数。}
    match:
      - files: ["*.{sql,prisma,py,go}"]
        needs: [float, double]
        pattern: '(?i)%{money}(?:["`]?[ \t]+(?:float(?:32|64)?|double)\b|(?::[^=\n]+)? = [\w.]+\((?:\w+\.)?Float\b| = models\.FloatField)(?![ \t]*[,)][ \t]*[\w{(])'
        bad: |
          CREATE TABLE orders (total_amount double NOT NULL);
        good: |
          CREATE TABLE orders (total_amount decimal(12,2) NOT NULL);
      - only: {languages: [java]}
        files: ["*.java"]
        needs: [private double, private float]
        pattern: '(?i)\bprivate (?:double|float) \w*%{money}\s*[;=]'
        bad: |
          private Double unitPrice;
        good: |
          private BigDecimal unitPrice;

  - id: schema-auto-sync
    severity: warning
    reason: {en: A renamed field then drops or orphans a column of real data., zh: 字段一改名，线上那一列的数据就会被删掉，或者再也读不到。}
    fix: {en: Turn it off and write a migration., zh: 关闭它，改写迁移脚本。}
    match:
      - only: {backend_languages: [typescript]}
        files: ["*.{ts,js}", "!*seed*"]
        needs: ["synchronize:", ".sync("]
        pattern: '\bsynchronize:\s*true|\.sync\(\{\s*(?:force|alter):\s*true'
        bad: |
          export default new DataSource({ synchronize: true })
        good: |
          export default new DataSource({ synchronize: false })
