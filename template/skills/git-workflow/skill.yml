order: 24
group: engineering
default: {}
title:
  en: Git
  zh: Git 工作流
description:
  en: >-
    Use when committing, branching, merging, rebasing, resolving conflicts, undoing changes, tagging a release or
    preparing a pull request.
  zh: 提交代码、管理分支、合并、变基、解决冲突、撤销改动、打版本标签或准备合并请求时使用。
when:
  - en: >-
      Before any Git command that changes the index, the history or a remote.
    zh: 执行任何会改变暂存区、提交历史或远程仓库的 Git 命令之前。
steps:
  - id: look
    en: >-
      Look before you act. Changes that you did not make are someone's work: leave them out of your commit, and never
      discard them. Commit and push only when asked.
    zh: 先看清状态再操作。不是你做的改动就是别人的工作：不要带进提交，更不能丢弃。用户要求时才提交和推送。
    example:
      sh: |
        git status --short --branch
        git add -- path/to/changed/file
        git diff --staged
  - id: commit
    en: >-
      Make each commit one working change. Only then can it be reviewed or reverted alone. Stage by path, and keep a
      migration or lock file with the change that needs it. Follow the log's language and format, and say why in the
      body.
    zh: 一次提交只做一件事，并且能正常运行。这样才能单独审查、单独回滚。按路径暂存，迁移脚本和锁文件跟需要它们的改动一起提交。沿用提交历史的语言和格式，正文写清原因。
  - id: hooks
    en: >-
      Fix what a hook rejects, then commit again. The failed commit does not exist, so `--amend` would rewrite the one
      before it.
    zh: 提交被钩子拒绝，就修好后重新提交。失败的那次提交并不存在，这时用 `--amend` 改的是上一次提交。
  - id: shared
    en: >-
      Rewrite only history that is yours alone. Teammates have built on the rest. Undo a pushed commit with `git
      revert`. After an agreed rebase of your own branch, push with `--force-with-lease`.
    zh: 只改写完全属于自己的历史。其余的提交可能已经被同事用到。已推送的提交用 `git revert` 撤销。经同意对自己的分支变基后，用 `--force-with-lease` 推送。
  - id: conflicts
    en: >-
      Resolve a conflict by keeping both intents. Read each side's commit; in a rebase, "ours" is the branch that you
      are rebasing onto. Regenerate lock files, and check the order of migrations from both sides.
    zh: 解决冲突要保住双方的意图。先看两边的提交；变基时 ours 指的是目标分支。锁文件重新生成，两边都有迁移脚本时要检查顺序。
  - id: stop
    en: >-
      Stop after two failed attempts. Abort the merge or rebase and report, since further commands make recovery harder.
      `git reflog` finds lost commits, but not uncommitted work.
    zh: 两次没成功就停下。中止合并或变基并汇报，继续尝试只会更难恢复。`git reflog` 能找回丢失的提交，但找不回没提交的内容。
forbidden:
  - en: >-
      Skipping hooks, or forcing a push that was rejected
    zh: 跳过钩子，或在推送被拒后强推
  - en: Taking one whole side of a conflict unread
    zh: 不看内容就整体采用冲突的某一方
  - en: >-
      Committing secrets, local settings or build output
    zh: 提交密钥、本地配置或构建产物
reference:
  - en: >-
      `git log -15 --format=%s` and `git branch -a` show how this team words commits and names branches.
    zh: '`git log -15 --format=%s` 和 `git branch -a` 能看出团队的提交信息写法和分支命名。'
checklist:
  - en: >-
      The staged diff was read, and `git diff --staged --check` is clean.
    zh: 已读过暂存区的改动，`git diff --staged --check` 没有报错。
  - id: tests
    en: The tests pass on the merged result.
    zh: 合并之后的代码通过了测试。
  - id: tests
    en: >-
      The merged result passes %{test_command}.
    zh: 合并之后的代码通过了 %{test_command}。
  - en: >-
      A pull request says what changed, why, and how it was verified.
    zh: 合并请求写明了改了什么、为什么改、怎样验证的。
