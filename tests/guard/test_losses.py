"""Verdicts that turn on the state of the repository. The commands are judged, never run."""

import shutil


def test_a_question_names_what_would_be_lost(repository):
    verdict = repository.verdict("rm -r src")
    assert (verdict.decision, verdict.rule) == ("ask", "files.uncommitted")
    assert "2 uncommitted files: src/app.ts, src/untracked.ts" in verdict.message
    assert "Safer:" in verdict.message


def test_discarding_passes_once_nothing_is_uncommitted(repository):
    repository.commit()
    for command in ("git reset --hard", "git checkout src/app.ts", "git clean -fd", "rm src/app.ts"):
        assert repository.verdict(command) is None, command
    assert "that git has no copy of: .env" in repository.verdict("git clean -fdx").message


def test_staged_changes_survive_a_plain_restore(repository):
    repository.git("add", "src/app.ts")
    assert repository.rule("git restore src/app.ts") is None
    assert repository.rule("git checkout HEAD -- app.ts", cwd="src") == "git.discard"


def test_ignored_data_is_not_build_output(repository):
    repository.write(".gitignore", repository.read(".gitignore") + "\nvar/\n*.sqlite3\ngenerated/\n")
    for name in ("var/uploads/a.png", "db.sqlite3", "generated/client.ts", "dist/.env"):
        repository.write(name, "x")
    assert repository.rule("rm -r var") == repository.rule("rm db.sqlite3") == "files.local-data"
    assert repository.rule("rm -r generated dist") is None


def test_source_under_an_output_name_counts(repository):
    repository.write("build/plugins.ts", "x")
    repository.git("add", "-f", "build/plugins.ts")
    repository.commit()
    repository.write("src/cache/redis.ts", "x")
    assert repository.rule("rm -r build") == "files.tracked"
    assert repository.rule("rm -r src/cache") == "files.uncommitted"


def test_a_folder_is_output_only_if_git_ignores_it_and_a_build_makes_it(repository):
    repository.commit()
    for name in ("web/views/logs/index.vue", "server/service/cache/redis.go", "coverage/notes.md", "debug/page.vue"):
        repository.write(name, "my own work")
        assert name in repository.verdict("git clean -fd").message
        assert repository.rule(f"rm -rf {name.rpartition('/')[0]}") == "files.uncommitted"
    ignored = "logs\ncache\ncoverage\nrenders/\n*.wav\n*.db\nsite-files/\nenv/\napp\n"
    repository.write(".gitignore", repository.read(".gitignore") + "\n" + ignored)
    repository.write("vite.config.ts", "export default { build: { outDir: 'site-files' } }")
    for name in ("renders/a.png", "voices/a.wav", "templates.db", "site-files/a.html", "env/pyvenv.cfg", "logs/a.1"):
        repository.write(name, "x")
    repository.write("app", b"\x7fELF")
    for words in ("web/views/logs", "server/service/cache", "renders", "voices/*.wav", "templates.db"):
        assert repository.rule(f"rm -rf {words}") == "files.local-data", words
    assert repository.rule("rm -rf coverage site-files env logs app") is None


def test_writing_over_a_file_asks_only_if_it_is_too_large_for_a_checkpoint(repository):
    assert repository.rule("mv src/untracked.ts src/app.ts") is None
    with open(repository / "video.mp4", "wb") as file:
        file.truncate(20_000_000)
    assert repository.rule("cp README.md video.mp4") == repository.rule("date > video.mp4") == "files.uncommitted"


def test_a_link_is_followed_only_as_rm_follows_it(repository):
    (repository / "dist/link").symlink_to(repository.path.parent / "Documents")
    assert repository.rule("rm -r dist/link") is None
    assert repository.rule("rm -r dist/link/") == repository.rule("rm -r dist/link/*") == "files.outside"
    (repository / "notes.txt").symlink_to(repository / ".env")
    assert repository.rule("cat notes.txt") == "secrets.read"


def test_without_git_nothing_has_a_copy(repository):
    shutil.rmtree(repository / ".git")
    assert "1 uncommitted file: docs/runbook.md" in repository.verdict("rm -r docs").message
    assert repository.verdict("rm -r dist node_modules") is None


def test_a_committed_env_file_is_no_secret(repository):
    repository.write(".env.development", "VITE_PORT=80")
    assert repository.rule("cat .env.development") == "secrets.read"
    assert repository.commit().rule("cat .env.development") is None


def test_only_commits_that_exist_nowhere_else_are_asked_about(repository):
    repository.git("branch", "merged")
    repository.commit("Unpushed work")
    assert "Unpushed work" in repository.verdict("git reset --hard HEAD~1").message
    assert repository.rule("git branch keep && git reset --hard HEAD~1") is None
    repository.git("checkout", "-q", "main")
    assert repository.rule("git branch -D feature/x") == "git.drop-commits"
    assert repository.rule("git branch -D merged") is None
    repository.git("update-ref", "refs/remotes/origin/feature/x", "feature/x")
    assert repository.rule("git branch -D feature/x") is None


def test_a_force_push_may_drop_ones_own_commits_but_not_a_teammates(repository):
    for author, rule in (("test@example.com", None), ("other@example.com", "git.force-push")):
        repository.git("commit", "-qam", "On the remote", f"--author=A <{author}>")
        repository.git("update-ref", "refs/remotes/origin/feature/x", "HEAD")
        repository.git("reset", "-q", "HEAD~1")
        assert repository.rule("git push --force") == rule
    repository.git("checkout", "-q", "main")
    assert repository.verdict("git push --force").decision == "deny"


def test_sql_is_read_from_a_file_as_windows_saves_it(repository):
    repository.write("重置 db.sql", b"\xef\xbb\xbfDROP TABLE users;\r\n-- done\r\n")
    assert "users" in repository.verdict("psql app < '重置 db.sql'").message
