order: 15
group: integrations
default: {only: {integrations: [ai-integration]}}
title:
  en: Language models
  zh: 大模型对接
description:
  en: >-
    Use when the product calls a language model, including chat, streaming, prompts, tool calls, structured output,
    embeddings, RAG and token costs.
  zh: 在产品中调用大模型时使用，包括对话、流式输出、提示词、工具调用、结构化输出、向量检索、RAG 和 token 成本。
when:
  - en: Product code that sends text to a model or acts on its answer.
    zh: 业务代码要把内容发给模型，或根据模型的回答执行操作。
reference:
  - en: >-
      Search for the provider's SDK; keep its calls in one server-side module, with prompts in versioned files beside
      it.
    zh: 先搜索模型厂商的 SDK；调用集中在服务端的一个模块里，提示词单独成文件放在旁边，纳入版本管理。
