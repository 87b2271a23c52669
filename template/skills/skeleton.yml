# The words that every skill shares, by language.
en:
  when: When to trigger
  rules: Core rules
  forbidden: Forbidden
  reference: Reference code
  checklist: Checklist
  folder: In this repository, that code is in {folder}.
  counted: "What this repository's code and history do, by count:"
  steps: "Steps:"
  traps: "Behaviour that is easy to miss, if the change touches it:"
  advice: "There was no such code when this was written. Until there is some to follow, start with these, as far as the request calls for them:"
  nothing: No habit of this kind was found here.
  none: Nothing beyond the rules above.
  typical: "Typical of this repository:"
  keeps_facts: The change does as the rest of the code does, or your answer says why not.
  team: The team's own rules are in `${CLAUDE_SKILL_DIR}/team.md`, if it exists, and win over these.
zh:
  when: 触发条件
  rules: 核心规范
  forbidden: 禁止事项
  reference: 参考代码
  checklist: 检查清单
  folder: 在本仓库中，这部分代码位于 {folder}。
  counted: 根据本仓库的代码和提交历史统计出的做法：
  steps: 步骤：
  traps: 改动涉及时容易忽略的行为：
  advice: 写下本文时这里还没有这类代码。在有现成代码可以参照之前，请在需求用得到的范围内从以下做法起步：
  nothing: 本仓库中没有发现这方面的固定做法。
  none: 除上述规范外没有其他禁止事项。
  typical: 本仓库的典型写法：
  keeps_facts: 改动与现有代码的做法一致；如有不同，已在回答中说明原因。
  team: 团队自己的规则写在 `${CLAUDE_SKILL_DIR}/team.md`（如果有），与本文冲突时以它为准。
