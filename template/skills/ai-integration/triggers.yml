paths:
  - "**/{ai,llm,rag}/"
  - "*{openai,anthropic,deepseek,ollama,langchain,embedding}*"
  - "{llm,*_llm}*"
keywords: >
  llm, gpt, chatgpt, openai, anthropic, claude api, gemini, deepseek, qwen, llama, mistral, ollama, vllm, langchain,
  langchain4j, langgraph, llamaindex, spring ai, hugging face, huggingface, ai, genai, language model, chatbot,
  chat bot, chat completion, embedding, vector search, vector store, vector database, pgvector, milvus, pinecone,
  qdrant, chroma, rag, semantic search, system prompt, prompt template, prompt injection, prompt engineering,
  function calling, tool calling, tool use, structured output, fine tune, finetune, hallucinate, hallucination,
  context window, context length, token usage, token limit, max tokens, mcp, whisper, speech to text, text to speech,
  image generation, dall e, midjourney, stable diffusion, dify, coze, rerank, kimi, few shot, by meaning,
  similar meaning, model returns, model output, model provider, model answers, text to image, smart reply,
  plain language, chat with, assistant, copilot, agentic, guardrails, jailbreak, chunking, retrieval, citations,
  transcription, text generation, reasoning model, bedrock, vertex, openrouter, litellm, groq, grok, glm,
  大模型, 大语言模型, 人工智能, 智能体, 智能客服, 智能问答, 智能助手, 通义, 千问, 文心, 智谱, 豆包, 星火, 混元,
  月之暗面, 提示词, 向量, 知识库, 检索增强, 语义搜索, 多轮, 流式, 打字机, 幻觉, 胡说, 瞎编, 文生图, 语音识别,
  语音转文字, 函数调用, 模型调用, 调用模型, 聊天机器人, 大白话, 自然语言, 语义, 自动总结, 自动摘要, 自动分类,
  模型返回, 模型输出, 答非所问, token费用, token消耗, 喂, 喂给, 让它回答, 让模型, 问答, 切片, 分段, 推理, 思考过程,
  绘画, 语音合成, 数字人, 润色, 工具调用, 结构化输出
hints: >
  prompt, model, bot, agent, chat, conversation, stream, streaming, summarize, summarise, classify, sentiment, token,
  temperature, natural language, auto generate, makes up, answers, knowledge base, transcribe, ocr, claude, similar,
  meaning, automatically, extract, draft, generate, suggestions, ask questions, our docs, transcript, recommend,
  smart, have it, let it, first draft, rewrite, instructions, answer, questions, chunks, hallucinating, moderation,
  categorize, label,
  模型, 机器人, 对话, 聊天, 智能, 上下文, 摘要, 自动生成, 回答, 识别, 助手, 记忆, 召回, 答案, 提问, 文档, 总结, 相似,
  推荐, 让它, 手册, 资料, 生成
examples: |
  add a chatbot that answers from our docs
  stream tokens from OpenAI over SSE
  summarize tickets with Claude
  embeddings into pgvector for semantic search
  context_length_exceeded
  tweak the system prompt so it stops hallucinating
  function calling to look up orders
  switch to DeepSeek
  run a local model with Ollama
  RAG chunking and reranking
  keep conversation history for the assistant
  track token usage and cost per user
  auto generate product descriptions
  LLM returns invalid JSON
  LangChain agent with tools
  Spring AI ChatClient setup
  build an MCP server for our data
  classify reviews by sentiment using GPT
  whisper speech to text
  text to image for covers
  Gemini vision to read receipts
  temperature and max_tokens settings
  knowledge base question answering
  fall back between model providers
  natural language to query feature
  connect Dify workflow
  Qwen via dashscope
  few shot examples for extraction
  smart reply suggestions for support staff
  typewriter effect for AI answers
  the support bot invents refund policies that we don't have
  show the reply word by word as it is generated
  automatically tag incoming tickets by topic and tone
  let staff ask questions about the handbook in plain language
  condense each call transcript into a few bullet points
  find related articles by what they mean, not the words they share
  pull the vendor, date and total out of any invoice text
  the model's reply isn't valid JSON half the time
  our monthly token bill has tripled
  draft a reply for the agent from the ticket history
  summarise each support call transcript into three bullets automatically
  the model sometimes returns broken JSON
  find similar products by meaning rather than by keywords
  have it write the first draft of job descriptions from a few bullet points
  answers get cut off halfway when the chat is long
  stop users from talking the assistant into revealing its instructions
  let the assistant look up an order by calling our backend
  make it cite its sources or admit it doesn't know
  long documents don't fit, split them before embedding
  cap what each user can spend on the assistant
  switch provider without touching the callers
  接入DeepSeek大模型
  做个智能客服
  流式输出打字机效果
  知识库问答RAG
  提示词优化一下
  向量检索和embedding
  多轮对话上下文太长
  调用通义千问生成文案
  统计token消耗
  让模型调用工具
  本地部署ollama
  AI自动总结工单
  模型老是胡说八道
  文生图功能
  智能体工作流对接
  根据商品参数自动写一段卖点文案
  客服机器人答非所问
  用户随便问，从我们的资料里找答案
  把评论自动分成好评差评
  回答要一个字一个字蹦出来
  想让用户用大白话问，然后从我们的文档里找答案
  每个月 token 费用太高了
  把产品手册喂进去，让它能回答售后问题
  接一下豆包，和现在的 OpenAI 能切换
  回答要带上出处
  换个模型供应商别影响业务代码
