"""`Judgement.writes`, which the edit gate and the turn summary rest on."""

import os

WRITES = {
    "echo a > new.txt 2>/dev/null": ["new.txt"],
    "cd src && cat >> app.ts <<EOF\nx > y\nEOF": ["src/app.ts"],
    "(cd src); echo a | tee -a a.txt b.txt >&2": ["a.txt", "b.txt"],
    "{ echo a; echo b; } > 'my 文件.md'": ["my 文件.md"],
    "sed -i '' -e 's/a/b/' src/o*.ts": ["src/old.ts"],
    "sed -Ei.bak 's/a/b/' README.md": ["README.md"],
    "perl -pi -e 's/a/b/' src/app.ts": ["src/app.ts"],
    "cp README.md docs; mv a b; install -m 644 c docs/d": ["docs/README.md", "b", "docs/d"],
    "for f in a b; do echo > src/$f.ts; done": ["src/a.ts", "src/b.ts"],
    "find docs -name '*.md' -exec sed -i s/a/b/ {} +": ["docs/runbook.md"],
    "python3 -c \"open('src/b.py', 'w').write('x')\"": ["src/b.py"],
    "sed -n p src/app.ts; grep -i a README.md; echo '> a'; pnpm install a b; echo > $UNKNOWN": [],
    "docker exec app sh -c 'echo a > /app/b'": [],
}


def test_shell_writes_are_listed_with_the_guard_on_or_off(repository, monkeypatch):
    for switched_off in ("", "guard"):
        monkeypatch.setenv("HANDRAIL_OFF", switched_off)
        for command, names in WRITES.items():
            assert repository.judge(command=command).writes == [str(repository / name) for name in names], command
    assert repository.verdict("git reset --hard") is None


def test_other_tools_writes_are_listed(repository):
    page = str(repository / "app/[id]/page.tsx")
    assert repository.judge("Write", file_path=page, content="").writes == [page]
    assert repository.judge("NotebookEdit", cwd="docs", notebook_path="a.ipynb").writes == [
        os.path.join(repository / "docs", "a.ipynb")
    ]
    assert repository.judge("Read", file_path=page).writes == []
    command = "Set-Location src; Set-Content -Path .\\a.ts -Value x; 'y' | Out-File b.ts -Append"
    assert repository.judge("PowerShell", command=command).writes == [str(repository / f"src/{n}.ts") for n in "ab"]
