paths:
  - "**/{ai,llm,rag}/"
  - "*{openai,anthropic,deepseek,ollama,langchain,embedding}*"
  - "{llm,*_llm}*"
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
