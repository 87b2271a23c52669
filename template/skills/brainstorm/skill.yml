order: 26
group: engineering
default: {}
title:
  en: Brainstorming
  zh: 头脑风暴
description:
  en: >-
    Use when the goal is still vague and needs ideas, such as exploring options, shaping a feature or clarifying
    requirements before any design or code.
  zh: 目标还比较模糊，需要在设计和编码之前发散思路、探索方案、构思功能或澄清需求时使用。
when:
  - en: >-
      The user wants ideas, or describes a wish that could be built in several ways. Follow the steps in order.
    zh: 用户想要点子，或提出的想法有多种做法。按顺序执行下面的步骤。
steps:
  - id: context
    en: >-
      Look before asking. Read what the project already does nearby, so that no question is one that the code answers.
    zh: 先看再问。读一读项目里相关的现有功能，代码能回答的问题就不要问用户。
  - id: problem
    en: >-
      Find the problem behind the request. Ask who has it, how they cope today, and what would count as success. Ask all
      questions at once, five at most, with likely answers to choose from.
    zh: 找出需求背后的问题。问清是谁遇到的、现在怎么应付、做到什么程度算成功。所有问题一次问完，最多五个，并给出可选的答案。
  - id: diverge
    en: >-
      List at least five ideas before judging any. The first one is usually just the obvious one. Make them differ in
      kind: include one that needs no code, one that reuses what exists and one that drops an assumed constraint.
    zh: 至少列出五个想法，再做评判。第一个想到的往往只是最显眼的那个。想法要有本质区别：一个不用写代码，一个复用现有功能，一个打破默认的限制。
  - id: converge
    en: >-
      Narrow to three, and recommend one. Give each its benefit, rough effort and main risk, in the user's terms; a list
      with no opinion hands the work back.
    zh: 收敛到三个，并推荐其中一个。用用户听得懂的话说明各自的收益、大致工作量和主要风险；只罗列不表态，等于把问题推了回去。
  - id: test
    en: >-
      Name the assumption that would sink it. Propose the cheapest way to find out, such as a query, a sketch or one
      conversation with a user.
    zh: 点明最可能让方案落空的假设。给出成本最低的验证办法，比如查一次数据、画一张草图，或找一位用户聊聊。
  - id: stop
    en: >-
      End with a brief after two rounds at most. Write the problem, the choice, what is left out, how to accept it and
      what is still open. Once the user agrees, `/dev` can build it.
    zh: 最多两轮，以一份简要说明收尾。写清问题、选定的方案、不做什么、验收标准和待定事项。用户同意后，可以用 `/dev` 开始实现。
forbidden:
  - en: Editing code before a direction is chosen
    zh: 方向还没定就开始改代码
  - en: >-
      Inventing user research, figures or competitors' features
    zh: 编造用户调研、数据或竞品功能
  - en: Brainstorming a request that is already clear
    zh: 需求已经很明确，还要发散讨论
reference:
  - en: >-
      Read the README and the existing feature nearest to the idea, so that the options start from what is there.
    zh: 先读 README 和与这个想法最接近的现有功能，让方案从现状出发。
checklist:
  - en: The problem is stated without naming a solution.
    zh: 问题的描述里不包含解决方案。
  - en: Success can be observed or counted.
    zh: 成功与否可以观察或量化。
  - en: The user chose the direction.
    zh: 方向是用户选定的。
