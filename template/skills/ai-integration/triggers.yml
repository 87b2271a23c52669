paths:
  - "**/{ai,llm,rag}/"
  - "*{openai,anthropic,deepseek,ollama,langchain,embedding}*"
  - "{llm,*_llm}*"
keywords: >
  llm, gpt, chatgpt, openai, anthropic, claude api, gemini, deepseek, qwen, llama, mistral, ollama, vllm, langchain,
  langchain4j, langgraph, llamaindex, spring ai, hugging face, huggingface, ai, genai, language model, chatbot,
  chat bot, chat completion, embedding, vector search, vector store, vector database, pgvector, milvus, pinecone,
  qdrant, chroma, rag, semantic search, system prompt, prompt template, prompt injection, prompt engineering,
  function calling, tool calling, tool use, structured output, fine tune, finetune, hallucinate, context window,
  context length, token usage, token limit, max tokens, mcp, whisper, speech to text, text to speech, image generation,
  dall e, midjourney, stable diffusion, dify, coze, rerank, kimi, few shot, by meaning, similar meaning, model returns,
  model output, model provider, model answers, text to image, smart reply, plain language, chat with, assistant,
  copilot, agentic, guardrails, jailbreak, retrieval, citations, transcription, text generation, reasoning model,
  bedrock, vertex, openrouter, litellm, groq, grok, glm, model, bot, sentiment, temperature, ocr, claude, our bot,
  word by word, token by token, make things up, made up, invents, ask questions about, answer questions,
  plain english query, auto tag, ai sdk, pydantic ai, crewai, autogen, dspy, langfuse, weaviate, faiss, azure openai,
  sonnet, context length exceeded, evals, tts, sora, suno, minimax, moonshot, fastgpt, ragflow, inference,
  in their own words, free text, free form, understand what, work out what, the helper says, it keeps saying,
  it answers, it replies,
  大模型, 大语言模型, 人工智能, 智能体, 智能客服, 智能问答, 智能助手, 通义, 千问, 文心, 智谱, 豆包, 星火, 混元,
  月之暗面, 提示词, 向量, 知识库, 检索增强, 语义搜索, 多轮, 流式, 打字机, 幻觉, 胡说, 瞎编, 文生图, 语音识别,
  语音转文字, 函数调用, 模型调用, 调用模型, 聊天机器人, 大白话, 自然语言, 语义, 自动总结, 自动摘要, 自动分类, 模型返回,
  模型输出, 答非所问, token费用, token消耗, 喂, 喂给, 让它回答, 让模型, 问答, 切片, 分段, 推理, 思考过程, 绘画,
  语音合成, 数字人, 润色, 工具调用, 结构化输出, 机器人, 召回, 一个字一个字, 逐字, 胡编, 乱编, 编造, 乱答, 自动写,
  自动回答, 自动打标, 帮用户写, 生成文案, 生成图片, 写文案, 以图搜图, 图片识别, 识别图片, 情感分析, 意图识别, 对话历史,
  上下文太长, 上下文长度, 模型切换, 切换模型, 本地模型, 微调模型, 重排, 人设, 问文档, 百炼, 火山方舟, 硅基流动, 生成式,
  語言模型, 分词器, 提炼, 归纳, 让它写, 让它给, 问它, 它回答, 它答, 听懂, 看懂用户
hints: >
  chunking, prompt, agent, chat, conversation, stream, summarize, summarise, classify, token, natural language,
  auto generate, makes up, answers, knowledge base, transcribe, similar, meaning, automatically, extract, draft,
  generate, suggestions, ask questions, our docs, transcript, recommend, smart, have it, let it, first draft, rewrite,
  instructions, questions, moderation, categorize, label, replies, forgets, confidently, sources, cite, manuals,
  handbook, pdfs, tone, persona, description, gist, understand, intent, photo, invoice, voice, bill, json, reviews,
  describe, keeps saying, off topic, rude, wording, interpret,
  模型, 对话, 聊天, 智能, 上下文, 摘要, 自动生成, 回答, 识别, 助手, 记忆, 答案, 提问, 文档, 总结, 相似, 推荐, 让它,
  手册, 资料, 生成, 文案, 卖点, 出处, 引用, 忘, 语气, 理解, 意思, 提取, 归类, 问, 答, 评论, 语音, 重点, 要点, 大意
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
  staff should be able to ask the handbook a question and get a straight answer
  show which page each answer came from
  it confidently quotes prices that don't exist
  people stare at nothing for twenty seconds and then the whole reply lands
  let them stop the reply halfway
  it forgets what was said three messages ago
  long conversations fail once they get too big
  write a product description from the name and a few attributes
  boil each call recording down to three bullet points
  sort incoming emails into complaint, question or spam by what they say
  pull the supplier, date and total out of a photographed receipt
  searching "sofa" should also find couches
  let managers type a question and get a chart from our data
  the helper should be able to look up a booking and change it
  half the time the output isn't valid JSON
  a visitor talked it into revealing its instructions
  keep it on topic and hand over to a human when it's unsure
  track what each customer's conversations cost us
  use the cheap one for easy questions and the smart one for hard ones
  run it on our own hardware so that no data leaves
  how do we know the new wording gives better answers
  it retrieves the wrong passages for short questions
  suggest a reply that the agent can edit
  make a cover picture from the article's title
  tell whether reviews are happy or angry
  Add a provider for locally hosted models
  Show the reasoning before the final answer
  Generate a title from the first message
  Stream tool results to the chat
  Let users pick the model per conversation
  We have ten years of support tickets. When a new one comes in I'd like the agent to see a suggested answer based on how similar ones were solved.
  turn a rough note into a polite customer email automatically
  read each CV and score it against the job ad
  flag abusive comments even when they avoid swear words
  it answers in English when asked in French
  customers describe what they want in a sentence and we pick the right form
  our virtual agent keeps promising discounts
  it gives last year's rules when asked about this year's
  read the complaint and decide how urgent it is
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
  员工直接问规章制度就能得到答案
  回答后面带上是哪份文件哪一页
  它报的价格根本不存在
  等二十秒才一下子全出来，想边想边出
  说到一半能让它停下
  聊久了就超长报错
  给个商品名自动出一段介绍
  把会议录音整理成纪要
  工单进来按内容自动分到对应的组
  拍张发票就把金额和抬头读出来
  搜“沙发”也能搜到意思相近的
  老板打一句话就能查出数据
  让它能真的去改预约，不只是聊
  十次有三次给的不是合法 JSON
  用户几句话就把它的设定套出来了
  答不上来就转人工
  算一下每个客户聊天花了我们多少钱
  数据不能出内网，模型要自己部署
  搜出来的段落和问题不相干
  根据标题配一张封面图
  判断评价是夸还是骂
  新增 对话 角色设定 与 模型配置
  优化 文档 切分 与 检索
  攒了十年的工单，新单进来时想根据以前类似的自动给个建议回复
  简历自动读一遍，和岗位要求比一比打个分
  用户说句话就帮他把表单填好
  作文交上来自动批改给评语
  回答太啰嗦，还老跑题
  用户随便描述一下，系统判断该找哪个部门
  长报告自动缩成一段
  它老是推荐别家的东西
