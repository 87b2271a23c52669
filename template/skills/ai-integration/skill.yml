order: 15
group: integrations
default: {only: {integrations: [ai-integration]}}
narrow: true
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
traps:
  - id: output
    en: >-
      An answer that was cut off is still HTTP 200: only its stop reason tells. A remote image in the model's Markdown
      can carry data out.
    zh: 被截断的回答同样返回 HTTP 200，只能从停止原因看出来。模型输出的 Markdown 里的远程图片可能把数据带出去。
  - id: stream
    en: >-
      A stream that nobody cancels goes on generating, and is billed, after the user has left. The official SDKs retry
      by themselves.
    zh: 没人取消的流式请求在用户离开后仍会继续生成并计费。官方 SDK 自带重试。
advice:
  - id: server
    en: >-
      Call the model from the server, with limits. A key in a client is public. Cap input, output tokens and each user's
      spend, and record usage. Keep the model's name in configuration, checked against current docs.
    zh: 在服务端调用模型，并设好上限。放在客户端的密钥等于公开。限制输入长度、输出 token 数和每个用户的额度，并记录用量。模型名写进配置，以最新文档为准。
  - id: injection
    en: >-
      Assume that any text can give the model orders. Documents and tool results can, whatever the prompt says. Run
      tools with the user's own permissions, confirm payments and deletes, and cap the loop's turns.
    zh: 假定任何文本都可能向模型下指令。不管提示词怎么写，文档和工具结果都做得到。工具只能以当前用户的权限执行，付款和删除要人工确认，循环轮数要有上限。
    example:
      text: |
        ✗ get_orders(user_id)
        ✓ get_my_orders()
  - id: retrieval
    en: >-
      Filter retrieval by permission, inside the query. What reaches the prompt can reach the user. Store the embedding
      model with each vector, because changing it means re-embedding everything.
    zh: 检索时就按权限过滤。进了提示词的内容，用户就有可能看到。向量要记录所用的嵌入模型，换模型必须全部重建。
  - id: evaluate
    en: >-
      Judge a prompt change on saved cases. Run about 20 real inputs, bad ones included, before and after; one good
      answer proves nothing. Ordinary tests use a fake model.
    zh: 改提示词要用固定的样例来评估。改动前后各跑约 20 条真实输入，包含异常输入；一次答得好说明不了问题。常规测试里把模型 mock 掉。
forbidden:
  - en: Leaving a permission or a limit to the prompt alone
    zh: 只靠提示词来约束权限或额度
  - en: >-
      Sending secrets, or personal data that the task does not need
    zh: 把密钥或任务用不到的个人信息发给模型
reference:
  - en: >-
      Search for the provider's SDK; keep its calls in one server-side module, with prompts in versioned files beside
      it.
    zh: 先搜索模型厂商的 SDK；调用集中在服务端的一个模块里，提示词单独成文件放在旁边，纳入版本管理。
checklist:
  - en: >-
      A timeout, a refusal and malformed output each have a test.
    zh: 超时、拒答、输出格式错误都有测试。
  - en: The worst-case cost of one request is known.
    zh: 清楚单次请求在最坏情况下的成本。
