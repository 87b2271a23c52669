order: 25
group: engineering
default: {}
title:
  en: Technology choices
  zh: 技术选型
description:
  en: >-
    Use when choosing or comparing libraries, frameworks, databases or services, weighing build against buy, or adding
    or upgrading a dependency.
  zh: 选择或对比类库、框架、数据库和云服务，权衡自研还是引入，或新增、升级依赖时使用。
when:
  - en: A choice of technology that the team will have to live with. Follow the steps in order.
    zh: 要做一个团队得长期承担后果的技术选择。按顺序执行下面的步骤。
steps:
  - id: needs
    en: >-
      State the need before naming products. List at most five criteria, and which of them rule a candidate out;
      criteria written afterwards only justify a favourite.
    zh: 先写需求，再谈产品。最多列五条标准，并标出哪些是一票否决；事后补的标准只是在给偏好找理由。
  - id: present
    en: >-
      Start with what is already here. The standard library, an installed dependency or the present database is always a
      candidate, since each addition must be learnt, run and patched.
    zh: 先看已经有什么。标准库、已安装的依赖和现有的数据库永远是候选项，每多一样东西都要学习、运维和打补丁。
  - id: facts
    en: >-
      Check at most three candidates at the source. Confirm the exact package name, licence, last release, advisories
      and supported versions. Memory is out of date, so mark what you could not check.
    zh: 最多三个候选，逐个查证一手资料。确认准确的包名、许可证、最近的发布、安全公告和支持的版本。记忆会过时，没能查证的要注明。
  - id: spike
    en: >-
      Try the hardest requirement. One throwaway experiment for each finalist, on this project's versions and data,
      tells more than a feature table.
    zh: 拿最难的需求做试验。每个入围方案做一次用完即弃的验证，用本项目的版本和数据，比功能对比表更有说服力。
  - id: recommend
    en: >-
      Recommend one, with its price. Give the running cost, the way out, and what would change your mind. In a tie, take
      the one that is easier to undo. Record it once the user agrees.
    zh: 只推荐一个，并说清代价。给出运行成本、退出办法，以及什么情况下会改变结论。难分高下时，选更容易回头的。用户同意后记录下来。
  - id: upgrade
    en: >-
      Upgrade one major version at a time. Otherwise you cannot tell which step broke something. Read its migration
      notes, use the package manager that owns the lock file, and keep features out of that change.
    zh: 升级一次只跨一个大版本。否则出了问题分不清是哪一步。先读迁移说明，用生成锁文件的那个包管理器操作，不要夹带功能改动。
forbidden:
  - en: >-
      Quoting benchmarks, prices or popularity from memory as fact
    zh: 把凭记忆说出的性能数据、价格或热度当成事实
  - en: Adding a service or a paid or copyleft dependency without agreement
    zh: 未经同意就引入新服务、付费依赖或带传染性许可证的依赖
reference:
  - en: The dependency manifest and its lock file say what is already here; keep the decision with the project's docs.
    zh: 依赖清单和锁文件说明了现在已有什么；决策记录和项目文档放在一起。
checklist:
  - en: Changing nothing was one of the options.
    zh: “维持现状”是备选方案之一。
  - en: Each deciding fact has a source or a measurement.
    zh: 每个起决定作用的事实都有出处或实测数据。
