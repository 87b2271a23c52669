"""What a call writes and reads, which the edit gate, the skills and the checkpoints rest on."""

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


def test_the_files_that_a_call_shows_are_listed(repository):
    for command, names in {
        "cd src && sed -n 1,9p app.ts | cat; head -n 5 o*.ts ../README.md missing": [
            "src/app.ts",
            "src/old.ts",
            "README.md",
        ],
        "grep -rn x src; cat ../work/a; ls README.md; sed -i s/a/b/ README.md": [],
    }.items():
        assert repository.judge(command=command).reads == [str(repository / name) for name in names], command
    assert repository.judge("Read", file_path="README.md").reads == [str(repository / "README.md")]


def test_only_a_call_that_is_known_to_write_nothing_is_read_only(repository):
    reading = ["ls -la && git status --short | head 2>/dev/null", "cd src; sed -n 1,9p app.ts", "git -C src log -3"]
    reading += ["find . -name '*.ts' | xargs grep -n a | sort -u", "git branch -a", "python3 .claude/handrail route a"]
    writing = [
        "ls > a",
        "echo $(touch a)",
        "sed -n 'w a' b",
        "sed -n p -i a",
        "sort -uo a b",
        "find . -fprint a",
        "./ls",
    ]
    writing += ["git diff --output=a", "git stash", "git -c core.pager=x log", "ls | xargs touch", "uniq a b", "echo '"]
    writing += ["npm test", "PATH=. ls", "$TOOL", "cat() { touch a; }; cat", "handrail undo last", "{ ls; } > a"]
    assert [command for command in reading + writing if repository.judge(command=command).is_read_only] == reading
    assert repository.judge("PowerShell", command="Get-Content a | Select-Object -First 3").is_read_only
    assert repository.judge("Read", file_path="a").is_read_only
    for tool, given in (("PowerShell", {"command": "Set-Content a b"}), ("mcp__a__read", {}), ("Other", {})):
        assert not repository.judge(tool, **given).is_read_only
