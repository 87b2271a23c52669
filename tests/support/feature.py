"""Walking a /dev feature through the hooks and the command line."""

import json

SPEC = "docs/specs/coupons.md"
REQUIREMENTS = "# Coupons\n\n## Requirements\nAdmins issue coupons, and each one can be redeemed once.\n"
DESIGN = "\n## Design\n### API\nPOST /coupons in a new coupons module, for admins only.\n"
TEST = "backend/tests/test_coupons.py"
CODE = "backend/app/coupons.py"


def dev(project, *arguments, session="session-1"):
    done = project.handrail("dev", *arguments, "--json", env={"CLAUDE_CODE_SESSION_ID": session})
    assert done.stdout, done.stderr
    answer = json.loads(done.stdout)
    return answer["status"], answer["step"], answer["message"]


def stop(project, message="Done."):
    return project.hook("Stop", stop_hook_active=False, last_assistant_message=message, background_tasks=[])


def reply(project, text):
    project.hook("UserPromptSubmit", prompt=text)


def refusal(project, path, **fields):
    return project.tool(
        "Write", {"env": {"HANDRAIL_OFF": "gate"}, **fields}, file_path=str(project / path), content=""
    ).reason


def script(project, files, command="python3 write.py"):
    """A shell call that writes files which its command does not name. Returns the answer after it."""
    project.tool("Bash", command=command)
    for path, content in files.items():
        project.write(path, content)
    return project.hook("PostToolUse", tool_name="Bash", tool_input={"command": command})


def review(project):
    project.hook("SubagentStart", agent_id="reviewer-1", agent_type="code-reviewer")


def reach(project, step):
    """Walk to a step, skipping those that can be skipped."""
    project.write("run-tests.sh", "true\n")
    dev(project, "start", "Coupons")
    project.write(SPEC, REQUIREMENTS + DESIGN)
    dev(project, "next")
    if step > 2:
        stop(project)
        reply(project, "yes")
        at = dev(project, "next")[1]
        while at < step:
            at = dev(project, "next", "--skip", "not needed")[1]
