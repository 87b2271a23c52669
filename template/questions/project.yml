# A question that does not apply has `ask` false, never `when` false: its answer is then still stored, and `-d` still
# sets it. extensions/copier_handrail/install/questions.py has the `_question` object.

language:
  type: str
  help: Language of the questions, skills and messages / 问题、技能和提示所用的语言
  choices: "{{ _question.choices('language') }}"
  default: "{{ _question.default('language') }}"
  ask: "{{ _question.ask('language') }}"
  validator: "{{ _question.objection('language') }}"

# Stops here, before the other questions and any write, if the destination needs fixing first.
destination_checked:
  when: false
  default: "{{ _install.check_destination() }}"

# One screen stands for all the questions below. This answer is not stored.
overview_confirmed:
  type: bool
  when: "{{ _question.offers_overview() }}"
  help: "{{ _question.overview() }}"
  default: "{{ _question.offers_overview() }}"

project_name:
  type: str
  help: >-
    {{ _question.help('project_name',
    en='Project name',
    zh='项目名称') }}
  default: "{{ _question.default('project_name') }}"
  ask: "{{ _question.ask('project_name') }}"
  validator: "{{ _question.objection('project_name') }}"
