"""Secrets and databases, where the verdict turns on what the settings hold. The commands are judged, never run."""

SETTINGS = "DATABASE_URL=postgresql://shop:hunter2@db.example.test/shop\r\nPAY_SECRET_KEY=hunter2\r\nPORT=8000\r\n"
TESTS = "tests.real-database"


def stopped(repository, commands):
    verdicts = {command: repository.verdict(command) for command in commands}
    assert not any("hunter2" in verdict.message for verdict in verdicts.values() if verdict)
    return [command for command, verdict in verdicts.items() if verdict]


def test_a_search_is_stopped_if_it_would_print_a_secret(repository):
    repository.write("server/.env", SETTINGS)
    showing = ["grep -rn PAY_SECRET_KEY .", "grep -ri database", r"grep -r 'A_B\|PAY' server", "grep -r -B1 PORT ."]
    showing += ["rg -uu 'PAY_\\w+'", "rg -g '.env*' PAY", "git grep --no-index PAY", "grep -rv nothing . | head"]
    showing += ["find . -name '*.py' -o -name '*.env' | xargs grep KEY", "find . -type f -exec grep KEY {} +"]
    hiding = ["grep -rn PORT .", "grep -rn TODO .", "grep -r PAY src", "grep -rl PAY .", "grep -r PAY . | wc -l"]
    hiding += ["grep -r PAY --include='*.py' .", "grep -r PAY --exclude=.env .", "grep -r PAY --exclude-dir=server ."]
    showing += ['key=$(grep PAY server/.env); echo "$key"']
    hiding += ['port=$(grep ^PORT= server/.env | cut -d= -f2); echo "$port"']
    hiding += ["rg PAY", "rg --hidden PAY", "git grep PAY", "find . -name '*.ts' | xargs grep KEY"]
    assert stopped(repository, showing + hiding) == showing
    assert repository.judge("PowerShell", command="gci -Recurse -Force | sls pay_").verdict.rule == "secrets.read"
    search = {"pattern": "PAY", "output_mode": "content"}
    assert repository.judge("Grep", **search).verdict is None
    repository.write(".gitignore", "")
    assert repository.judge("Grep", **search).verdict.rule == "secrets.read"


def test_the_environment_is_stopped_if_a_secret_gets_through(repository, monkeypatch):
    showing = ["env", "env | grep -i tracker", "printenv | sort | grep -v PATH", "set | grep TRACK", "export -p"]
    showing += ["printenv SHOP_URL", "echo $SHOP_URL", "node -p process.env", "python3 -c 'print(dict(os.environ))'"]
    hiding = [
        "env | grep -i proxy",
        "env | cut -d= -f1",
        "env | grep -c TRACKER",
        "printenv PATH",
        "set -x",
        "env A=1 x",
    ]
    assert stopped(repository, showing + hiding) == []
    monkeypatch.setenv("TRACKER_API_TOKEN", "hunter2")
    monkeypatch.setenv("SHOP_URL", "mysql://shop:hunter2@localhost/shop")
    assert stopped(repository, showing + hiding) == showing
    assert repository.judge("PowerShell", command="Get-ChildItem env:").verdict.rule == "secrets.read"


def test_tools_that_print_the_projects_secrets(repository):
    commands = ["docker compose config", "git remote -v", "git config -l", "source .env && env | grep PAY"]
    assert stopped(repository, commands) == []
    repository.write(".env", SETTINGS)
    repository.write("compose.yaml", "services: {app: {environment: {KEY: '${PAY_SECRET_KEY}'}}}")
    repository.git("remote", "add", "origin", "https://me:hunter2@git.example.test/shop.git")
    assert stopped(repository, [*commands, "docker compose config --services", "git remote"]) == commands


def test_adding_everything_stops_at_a_secret_that_git_does_not_ignore(repository):
    repository.write(".env", SETTINGS)
    repository.write(".env.development", "VITE_PORT=80\n")
    assert stopped(repository, ["git add -A", "git add -f ."]) == ["git add -f ."]
    repository.write(".gitignore", "")
    adding = ["git add -A", "git add .", "cd src && git add --all"]
    assert stopped(repository, [*adding, "git add src", "git add -u", "echo .env >> .gitignore; git add -A"]) == adding


def test_a_test_environment_counts_only_if_it_has_settings(repository):
    repository.write(".env", "DB_HOST=127.0.0.1\nDB_DATABASE=shop\nDB_PASSWORD=hunter2\n")
    repository.write("phpunit.xml", '<php><!-- <env name="DB_DATABASE" value=":memory:"/> --></php>')
    repository.write("tests/Pest.php", "uses(RefreshDatabase::class);")
    commands = ["php artisan migrate:fresh --env=testing", "php artisan test", "vendor/bin/pest"]
    assert stopped(repository, commands) == commands
    assert "127.0.0.1/shop, which .env names" in repository.verdict("php artisan test").message
    repository.write(".env.testing", "DB_DATABASE=shop_test\n")
    assert stopped(repository, [*commands, "php artisan migrate:fresh"]) == ["php artisan migrate:fresh"]
    repository.write("bootstrap/cache/config.php", "")  # cached settings win over .env.testing
    assert stopped(repository, commands) == commands


def test_tests_that_load_a_real_database(repository):
    repository.write(".env", SETTINGS)
    repository.write("package.json", {"scripts": {"test": "vitest run"}})
    assert stopped(repository, ["pytest", "npm test"]) == []  # nothing shows that they touch it
    repository.write("tests/conftest.py", "def wipe():\n    Base.metadata.drop_all(engine)\n")
    assert repository.rule("uv run pytest -q") == repository.rule("npm test") == TESTS
    repository.write(".env.test", "DATABASE_URL=postgresql://localhost/shop_test\n")
    resets = ["NODE_ENV=test npx prisma migrate reset", "npx dotenv -e .env.test -- prisma migrate reset"]
    assert stopped(repository, ["pytest", "npm test", *resets]) == resets[:1]  # Prisma reads only .env
    repository.write(".env.production", "DATABASE_URL=postgresql://shop:hunter2@db/shop_prod\n")
    assert repository.rule("NODE_ENV=production npm test") == repository.rule(". .env.production; pytest") == TESTS


def test_the_test_runners_own_settings_win(repository):
    for ours, runners, rule in (("shop_prod", "shop_test", None), ("shop_test", "shop_prod", TESTS)):
        repository.write(".env", f"DATABASE_URL=postgresql://db/{ours}\n")
        repository.write("pytest.ini", f"[pytest]\nenv =\n    DATABASE_URL=postgresql://db/{runners}\n")
        assert repository.rule("python -m pytest") == rule


def test_spring_and_rails_settings(repository):
    repository.write("src/main/resources/application.yml", "url: ${DB:jdbc:mysql://prod-db.example.com:3306/shop}\n")
    command = "./mvnw -q test -Dspring.profiles.active=test"
    assert repository.rule(command) == TESTS
    repository.write("src/test/resources/application-test.yml", "url: jdbc:h2:mem:shop\n")
    assert repository.rule(command) is None
    repository.write("Gemfile", "")
    for name, rule in (("shop_test", None), ("shop", "framework.reset")):
        repository.write(
            "config/database.yml", f"default: &d\n  host: localhost\ntest:\n  <<: *d\n  database: {name}\n"
        )
        assert repository.rule("RAILS_ENV=test bin/rails db:reset") == rule
