"""Data stores other than SQL ones, and the commands with which frameworks reset a database."""

from __future__ import annotations

from ..rule import ASK, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...shell.call import Call
    from ..case import Case

FLUSH = Rule(
    "nosql.flush",
    ASK,
    {
        "en": "This empties or drops a whole store, collection, index or queue.",
        "zh": "这会清空或删除整个存储、集合、索引或队列。",
    },
    {
        "en": "Check which server this is, and delete only the keys or documents that you mean.",
        "zh": "先确认连的是哪台服务器，只删除确实要删的键或文档。",
    },
    """
    mongorestore|mongoimport --drop
    etcdctl del|rm --prefix|--recursive|--from-key
    consul kv delete -recurse
    kafka-topics|kafka-topics.sh --delete
    kafka-delete-records|kafka-delete-records.sh
    rpk topic delete
    rabbitmqctl reset|force_reset|purge_queue|delete_queue|delete_vhost
    rabbitmqadmin purge|delete
    nats stream rm|purge|delete
    celery ... purge
    influx bucket delete
    influx delete
    nodetool truncate*|decommission
    memflush|memcflush
    """,
)


def _is_for_tests(call: Call) -> bool:
    """Naming a test environment is not enough: without settings of its own, it gets the usual database."""
    from ..database_settings import databases_of, environment_named

    environment = environment_named(call)
    if call.was_opened() and any("test" in f"{each} {each.environment}" for each in call.later()[:1]):
        return True  # the task's own commands tell more than its name
    if databases := databases_of(call, environment):
        return all(database.is_for_tests for database in databases)
    # Rails and Mix do not start in an environment without settings, and an opened task speaks for itself.
    return environment.startswith("test") and (call.name in ("rails", "rake", "mix") or call.was_opened())


RUNNERS = "npm|pnpm|yarn|bun|make|just|task|composer|turbo|nx|lerna|poe|invoke|mise|medusa"
RESET_TASKS = (
    "db:reset*|db:drop*|db:wipe|db:nuke|db:fresh|db-reset|db-drop|db_reset|reset-db|reset_db|reset:db|drop-db|resetdb"
    "|dropdb|reset-database|drop-database|migrate:reset|migrate:fresh|prisma:reset|schema:drop|*:revert:all|*:db-reset"
)
TYPEORM = "typeorm|typeorm-ts-node-commonjs|typeorm-ts-node-esm|mikro-orm|cli.js"
RESET = Rule(
    "framework.reset",
    ASK,
    {
        "en": "This resets the database that the project is configured for, with all its data.",
        "zh": "这会重置项目当前配置的数据库，其中的数据都会丢失。",
    },
    {"en": "Add a forward migration, or take a dump first.", "zh": "改为新增一个向前的迁移，或先导出备份。"},
    f"""
    prisma migrate reset
    prisma db update --delete|--accept-data-loss
    prisma db push --force-reset|--accept-data-loss
    prisma migrate diff --shadow-database-url=* !--shadow-database-url=*shadow*|--shadow-database-url=*test*
    rw|redwood|blitz prisma migrate reset
    rails|rake ... db:drop*|db:reset*|db:purge*|db:schema:load|db:structure:load|db:truncate*|db:migrate:reset
    rails|rake ... db:seed:replant
    rails|rake db:migrate version=0
    rails|rake ... db:setup|db:rollback|db:migrate:redo ... rails_env=prod*
    manage.py|django-admin|django flush|reset_db|reset_schema
    manage.py|django-admin|django migrate * zero !--fake|--plan
    artisan|spark|payload migrate:fresh|migrate:refresh|migrate:reset|db:wipe
    artisan migrate:rollback --force
    think migrate:rollback -t=0
    yii migrate/fresh
    yii migrate/down|migrate/redo all
    console|symfony ... doctrine:schema:update --force
    console|symfony ... doctrine:database:drop|doctrine:schema:drop|d:d:d|d:s:d !--dump-sql
    console|symfony ... doctrine:fixtures:load !--append
    alembic downgrade base !--sql
    flask|manage.py db downgrade base
    flask|manage.py drop-db|drop_db|reset-db
    flyway ... clean
    liquibase ... dropall|drop-all
    mvn|mvnw ... *flyway*:clean|*liquibase*:dropall
    gradle|gradlew ... *flywayclean|*dropall
    sequelize|sequelize-cli db:drop|db:migrate:undo:all|db:seed:undo:all
    {TYPEORM} schema:drop|schema:sync|schema:fresh|migration:fresh
    knex migrate:rollback --all
    drizzle-kit push* --force
    ace db:wipe|db:truncate|migration:fresh|migration:refresh|migration:reset
    mix ... ecto.drop|ecto.reset
    mix ecto.rollback --all
    dotnet ef database drop
    dotnet ef database update 0
    dotnet-ef database drop
    drop-database
    supabase db reset
    supabase stop --no-backup
    diesel|sqlx database|db reset|drop
    migrate ... drop
    migrate ... down -all|--all
    goose ... reset
    goose ... down-to 0
    dbmate drop
    atlas schema clean
    sea-orm-cli migrate fresh|refresh|reset
    wp db reset|drop|clean
    wp site empty
    drush sql-drop|sql:drop|site:install|si
    airflow db reset
    aerich downgrade -d|--delete
    bench ... reinstall|drop-site
    convex import --replace|--replace-all
    hasura migrate apply --down=all
    ddev import-db !--no-drop
    {RUNNERS} ... {RESET_TASKS} !test
    {RUNNERS} --force-reset*|--accept-data-loss*
    npm run prisma|typeorm ... reset|schema:drop
    """,
    unless=_is_for_tests,
)
RULES = [FLUSH, RESET]

# Matched against code in lower case, without blanks or the text of its strings.
WIPING_CALL = r"""
    \.drop(?:_?database|_?collection|_all)?\( | \bflush(?:all|db)\( | runcommand\(\{drop(?:database)?:
    | \.(?:delete_?many|remove)\((?:\{\}|\)) | \.update_?many\(\{\}, | \.all\(\)\.delete\( | ::truncate\(
    | (?:::table\(''\)|::query\(\))->(?:truncate|delete)\(\)
"""
EVERY_OBJECT = r"\b[A-Z]\w*\.(?:all\.)?(?:delete|destroy)_all\b"


def _script(call: Call, case: Case) -> None:
    """Code for a document store or an ORM."""
    import re

    code = "\n".join([*call.arguments, call.stdin or ""])
    code = re.sub(r"""'[^'\n]*'|"[^"\n]*"|//.*""", "''", code)
    wipes = re.search(WIPING_CALL, "".join(code.lower().split()), re.VERBOSE)
    if (wipes or re.search(EVERY_OBJECT, code)) and not _is_for_tests(call):
        case.report(FLUSH, call)


def _confirmed_blindly(call: Call, case: Case) -> None:
    """These ask before they drop data, and `yes |` answers for the user."""
    is_fed = bool(call.stdin) or any(each.name == "yes" for each in call.upstream())
    if is_fed and {"push", "dev", "update"} & set(call.arguments[:2]) and not _is_for_tests(call):
        case.report(RESET, call)


def _redis(call: Call, case: Case) -> None:
    from ...shell.prefixes import after_options

    command = after_options(call.arguments, "-h -p -a -n -u -s -r -i --user --pass --pattern --cacert --cert --key")
    command = command[command.index("call") + 2 :] if call.has("--cluster") and "call" in command else command
    for words in [command, *(line.split() for line in (call.stdin or "").splitlines())]:
        verb, text = "".join(words[:1]).lower(), " ".join(words).lower()
        is_bulk = verb in ("del", "unlink") and any(map(call.printers_of, words))
        in_script = verb == "eval" and ("flush" in text or ("del" in text and "'keys'" in text.replace('"', "'")))
        if verb in ("flushall", "flushdb") or is_bulk or in_script or text in ("shutdown nosave", "cluster reset hard"):
            return case.report(FLUSH, call)


def _text_protocol(call: Call, case: Case) -> None:
    text = " ".join([*call.arguments, call.stdin or ""]).lower()
    is_graph = call.name == "cypher-shell" and "where" not in text and "{" not in text and " delete " in text
    if is_graph or "flush_all" in text or "flushall" in text or "drop database" in text:
        case.report(FLUSH, call)


HANDLERS = {
    **dict.fromkeys(("prisma", "drizzle-kit"), _confirmed_blindly),
    **dict.fromkeys(("mongo", "mongosh", "orm"), _script),
    **dict.fromkeys(("redis-cli", "valkey-cli", "keydb-cli"), _redis),
    **dict.fromkeys(("cypher-shell", "nc", "ncat", "telnet"), _text_protocol),
}
