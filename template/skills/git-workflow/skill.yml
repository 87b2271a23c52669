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
  - en: Before any Git command that changes the index, the history or a remote.
    zh: 执行任何会改变暂存区、提交历史或远程仓库的 Git 命令之前。
reference:
  - en: >-
      `git log -15 --format=%s` and `git branch -a` show how this team words commits and names branches.
    zh: >-
      `git log -15 --format=%s` 和 `git branch -a` 能看出团队的提交信息写法和分支命名。
