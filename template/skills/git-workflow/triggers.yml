examples: |
  commit this
  resolve the merge conflicts
  rebase onto main
  undo my last commit but keep changes
  open a PR
  squash these into one
  cherry-pick the fix to release
  push rejected non-fast-forward
  detached HEAD help
  name for the hotfix branch
  stash my work and switch
  tag v1.4.0 and write the changelog
  add dist to gitignore
  I lost work after reset --hard
  write a conventional commit message
  sync my fork with upstream
  revert that merge
  who last touched this line, blame
  husky pre-commit hook
  gitflow or trunk based
  submodule is out of date
  remove a big file from history
  what's staged right now
  amend the author
  pull latest from origin
  delete stale branches
  make a worktree for this
  fatal: refusing to merge unrelated histories
  prepare the merge request description
  ship these changes to the remote
  提交一下代码
  合并冲突了
  变基到主干
  撤销上次提交
  新建一个功能分支
  推送被拒绝
  写个commit信息
  打tag发版
  把这个提交挑到release
  暂存改动切分支
  回滚到上个版本
  提个PR
  忽略文件不生效
  拉最新代码
  多个提交压成一个
