# The words that every skill shares, by language.
en:
  when: When to trigger
  rules: Core rules
  forbidden: Forbidden
  reference: Reference code
  checklist: Checklist
  folder: In this repository, that code is in {folder}.
  checked: "`handrail check` finds those that end in a rule id; the rest are yours to watch for."
  read_first: "Read the closest of these first:"
  team: The team's own rules are in `${CLAUDE_SKILL_DIR}/team.md`, if it exists, and win over these.
zh:
  when: 触发条件
  rules: 核心规范
  forbidden: 禁止事项
  reference: 参考代码
  checklist: 检查清单
  folder: 在本仓库中，这部分代码位于 {folder}。
  checked: 末尾带规则 id 的由 `handrail check` 自动检查，其余的需要自己把关。
  read_first: 动手前先读其中最相近的一个：
  team: 团队自己的规则写在 `${CLAUDE_SKILL_DIR}/team.md`（如果有），与本文冲突时以它为准。
