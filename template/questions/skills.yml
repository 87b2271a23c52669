skills:
  type: str
  multiselect: true
  help: >-
    {{ question.help('skills',
    en='Skills to install; the ticked ones fit your stack',
    zh='要安装的技能；已勾选的是适合当前技术栈的（空格勾选，回车确认）') }}
  choices: "{{ question.choices('skills') }}"
  default: "{{ question.default('skills') }}"
  ask: "{{ question.ask('skills') }}"
  validator: "{{ question.objection('skills') }}"

# Detected and stored without asking.

references:
  type: yaml
  default: "{{ question.default('references') }}"
  ask: "{{ question.ask('references', false) }}"
  validator: "{{ question.objection('references') }}"

conventions:
  type: yaml
  default: "{{ question.default('conventions') }}"
  ask: "{{ question.ask('conventions', false) }}"
  validator: "{{ question.objection('conventions') }}"

# The answers that nobody overrode. The next update detects these again, and leaves the others alone.
detected:
  type: json
  when: false
  default: "{{ question.detected() }}"
