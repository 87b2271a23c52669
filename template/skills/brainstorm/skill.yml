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
  - en: The user wants ideas, or describes a wish that could be built in several ways. Follow the steps in order.
    zh: 用户想要点子，或提出的想法有多种做法。按顺序执行下面的步骤。
reference:
  - en: Read the README and the existing feature nearest to the idea, so that the options start from what is there.
    zh: 先读 README 和与这个想法最接近的现有功能，让方案从现状出发。
