rules:
  - id: model-key-in-browser
    severity: warning
    reason: {en: Every user can copy the API key and spend on your account., zh: 每个用户都能抄走 API Key，花你的钱。}
    fix: {en: "Call it from your server, behind login and a rate limit.", zh: 改由服务端调用，并加上登录和限流。}
    match:
      - only: {languages: [typescript]}
        files: ["*.{%{scripts}}"]
        needs: [dangerouslyAllowBrowser]
        pattern: 'dangerouslyAllowBrowser:\s*true'
        bad: |
          const client = new OpenAI({ apiKey, dangerouslyAllowBrowser: true })
        good: |
          const answer = await api.post('/chat', { question })

  - id: model-output-run
    severity: error
    forbids: {en: Running a model's output, zh: 直接执行模型的输出}
    reason: {en: Whoever can put text in the prompt can then run code or SQL., zh: 谁能往提示里塞文字，谁就能执行代码或 SQL。}
    fix: {en: "Ask for structured output, validate it, and map it to fixed actions.", zh: 让模型返回结构化结果，校验后映射到固定操作。}
    match:
      - files: ["*.{py,%{scripts}}"]
        needs: [.message.content, .output_text, "content[0].text"]
        pattern: '(?:\b(\w+) = %{model_output}%{soon})?(?P<at>(?<![.\w])(?:eval|exec|execSync)|os\.system|cursor\.execute|\$queryRawUnsafe)\((?(1)\1\s*[,)]|%{model_output})'
        bad: |
          plan = eval(answer.choices[0].message.content)
        good: |
          plan = Plan.model_validate_json(answer.choices[0].message.content)
