keywords: >
  git, commit, commit message, conventional commits, commitlint, husky, pre commit, rebase, merge conflict, merge into,
  merge main, merge master, merge request, pull request, pr, cherry pick, stash, squash, amend, force push, push to,
  fast forward, detached head, reflog, bisect, blame, gitignore, gitattributes, submodule, worktree, lfs, gitflow,
  trunk based, release tag, tag release, changelog, semver, unstage, staged, uncommitted, origin main, origin master,
  resolve conflict, reset hard, from history, git history, my branch, feature branch, this branch, up to date with,
  cant push, lost work, this line and when, who changed this line, who wrote, last commit, pr description, got pushed,
  accidentally pushed, accidentally committed, roll back to, cut release, backport, diverged, behind main, revert,
  upstream, remote, github actions, branch, wrong branch, to main, on main, to master, unpushed, release notes,
  non fast forward, unrelated histories, conflict markers, release please, changesets, github workflow, codeowners,
  sign off, into the history, in the history, after a reset, hard reset, lost commits, fixup, gitee,
  分支, 提交代码, 代码提交, 提交信息, 提交记录, 提交历史, 提交规范, 提交一下, 帮我提交, 次提交, 个提交, 误提交,
  撤销提交, 合并代码, 合代码, 合并到, 合到, 合并冲突, 代码冲突, 解决冲突, 合并请求, 变基, 暂存, 推到远程, 推上去,
  远程仓库, 拉代码, 拉取, 强推, 打标签, 打tag, 主干, 发版, 版本回退, 拉最新, 推送被拒, 推不上去, 那次提交, 上次提交,
  合进, 拉个分支, 紧急修, 这行谁, 谁写的, 挪到release, 切分支, 回到上个, 传到仓库, 推到, 提个pr, 提个mr, 推送到, 推了,
  远端, 远程分支, 合一下, 合过去, 合回, 回退到, 回滚到, 退回到, 还原到, 那个版本, 上个版本, 切回, 切到, 历史记录里,
  更新日志, 发布说明, 版本号, 工作区, 没提交, 提交错, 提错, 版本控制
hints: >
  merge, push, pull, conflict, tag, release, main, master, origin, history, diff, undo, reset, github, gitlab,
  workflow, ci, fork, version, rejected, develop, hotfix, ignore, changes, yesterday's version, half done, set aside,
  colleague, teammate, overwrote, reviewer, checked in, tracked, repo, line endings, ship,
  提交, 合并, 冲突, 回滚, 回退, 撤销, 远程, 仓库, 版本, 发布, 推送, 忽略, 覆盖, 改动, 同事, 手头, 撤回, 找回, 弄丢,
  代码
examples: |
  commit this
  resolve the merge conflicts
  rebase onto main
  undo my last commit but keep the changes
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
  I did my work on main by mistake, move it somewhere safe
  get yesterday's deleted changes back
  only the login fix should go into the release
  save what I have and open it for review
  I checked in a huge file and now the push is refused
  production needs an urgent patch while main is half finished
  I committed a 200MB file and can't push
  bring my branch up to date with develop
  split these changes into sensible commits
  write the PR description
  .env got pushed last week
  who changed this line and when
  what should I call the branch for this
  my local is behind and has changes of its own
  take that file out of the last commit
  tag this as 1.4.0
  put my work aside, I have to look at something else
  save what I've done with a sensible message
  break this pile of changes into logical pieces for review
  I did all this on the wrong line of work, move it over
  put my half done stuff aside, something urgent came up
  bring in what the others have landed since Monday
  it won't let me send my changes because theirs are newer
  there are <<<<<<< marks all over this file
  take back the last one but keep the edits
  back out Tuesday's change, it's already shared
  my afternoon's work vanished after a checkout
  a teammate overwrote what I had sent
  tidy up the wip wip wip history
  the env file got checked in, make it stop being tracked
  get just that one change into the 1.4 line
  find which change introduced this
  list what went in since the last version for the announcement
  open it for review with a good summary
  my author email is wrong on the last three
  every line shows as changed because of line endings
  clear out the old ones that were merged long ago
  catch my fork up with the original
  how should five people share this repo without stepping on each other
  Only publish on version tags
  Run the release workflow from the default branch
  I've got two days of mixed changes sitting here, some for the hotfix and some for the new feature, and only the hotfix should go out today.
  the repo takes ten minutes to clone because of an old video
  who last touched this and why
  get my copy back to exactly what's on the server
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
  把这些改动整理好推上去
  同事和我改了同一个文件，合不进去
  我把不该传的文件传到仓库里了
  线上要紧急改一下，该从哪条线拉
  刚才那次提交漏了个文件
  线上要紧急修一下，从哪拉
  合并的时候一堆冲突，帮我处理下
  只把那个修复挪到 release 上
  代码写错分支了
  本地落后远程好多，怎么同步
  把现在改的存一下，说明写清楚
  这一堆改动按功能分开交
  写了半天发现是在 master 上写的
  手上的先收起来，有个急活
  把别人这两天的更新同步过来
  文件里全是 <<<<<<< 这种
  刚才那次撤掉，改的内容留着
  周二上的那个改动要撤下来
  下午写的代码切了一下就没了
  同事把我的代码盖掉了
  一串“修改”“再改”合成一条
  配置文件不小心传上去了，以后别跟踪
  只把那一个修复拿到 1.4 上
  查查是哪次改动带进来的
  整理下这一版都改了什么
  几个人一起开发怎么不互相踩
  ci 调整 自动合并 的目标分支
  攒了两天的改动混在一起，有紧急修复也有新功能，今天只能上修复那部分
  仓库里有个大视频，克隆要十分钟
  把我本地弄成和远程一模一样
