skills:
  type: str
  multiselect: true
  help: >-
    {{ _question.help('skills',
    en='Skills to install; the ticked ones fit your stack',
    zh='要安装的技能；已勾选的是适合当前技术栈的（空格勾选，回车确认）') }}
  choices: "{{ _question.choices('skills') }}"
  default: "{{ _question.default('skills') }}"
  ask: "{{ _question.ask('skills') }}"
  validator: "{{ _question.objection('skills') }}"

clients:
  type: str
  multiselect: true
  help: >-
    {{ _question.help('clients',
    en='Coding agents that your team uses; Claude Code is always set up',
    zh='团队使用的编程代理；Claude Code 总是会配置（空格勾选，回车确认）') }}
  choices: "{{ _question.choices('clients') }}"
  default: "{{ _question.default('clients') }}"
  ask: "{{ _question.ask('clients') }}"
  validator: "{{ _question.objection('clients') }}"

# Detected and stored without asking.

references:
  type: yaml
  default: "{{ _question.default('references') }}"
  ask: "{{ _question.ask('references', false) }}"
  validator: "{{ _question.objection('references') }}"

# Set with `-d`.

packs:
  type: yaml
  default: "{{ _question.default('packs') }}"
  ask: "{{ _question.ask('packs', false) }}"
  validator: "{{ _question.objection('packs') }}"

# The answers that nobody overrode. The next update detects these again, and leaves the others alone.
detected:
  type: json
  when: false
  default: "{{ _question.detected() }}"

# An update first replays the installed version with its answers. What that renders is the base of each merge.
replay_kept:
  when: false
  default: "{{ _install.keep_replay() }}"
