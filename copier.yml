_min_copier_version: "9.19.1"
_jinja_extensions:
  - copier_template_extensions.TemplateExtensionLoader
  - extensions/loader.py:Handrail

_answers_file: "{{ _install.answers_file() }}"

# What lands in a repository is template/project, named and rendered by Copier's rules. Copier's own writer is kept
# away from it, because that prompts for, overwrites or deletes files that a team has edited (docs/adopting.md).
_subdirectory: template/questions
_exclude: ["*"]

# `_install.write` makes the changes that extensions/copier_handrail/install/plan.py decides. It is called from a
# task's condition and answers false, so that Copier neither starts a process nor prints a command line.
_tasks:
  - command: "true"
    when: "{{ _copier_operation == 'copy' and _install.write('copy') }}" # an update runs tasks in scratch folders too
_migrations:
  - command: "true"
    when: "{{ _stage == 'after' and _install.write('update') }}"

# The last chance to speak before Copier reads the answers file itself.
_message_before_copy: "{{ _install.check_answers_file() }}"
_message_after_copy: "{{ _install.report() }}"
_message_after_update: "{{ _install.report() }}"

---
!include template/questions/project.yml
---
!include template/questions/stack.yml
---
!include template/questions/skills.yml
