order: 19
group: quality
default: {}
title:
  en: Security
  zh: 安全
description:
  en: >-
    Use when working on login, permissions, tokens, passwords, secrets or personal data, or reviewing code for
    injection, XSS, CSRF and SSRF.
  zh: 涉及登录认证、权限、令牌、密码、密钥和个人信息，或排查注入、XSS、CSRF、SSRF 等漏洞时使用。
when:
  - en: Code that decides who may do what, or passes outside input to a query, page, path, URL or shell.
    zh: 代码要判断谁能做什么，或把外部输入传给查询、页面、路径、URL、命令行。
reference:
  - en: Trace one protected request from login to its permission check, and reuse that mechanism.
    zh: 跟踪一个受保护的请求，从登录看到权限校验，然后复用这套机制。
