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
reference:
  - en: The dependency manifest and its lock file say what is already here; keep the decision with the project's docs.
    zh: 依赖清单和锁文件说明了现在已有什么；决策记录和项目文档放在一起。
