_min_copier_version: "9.19.1"
_jinja_extensions:
  - copier_template_extensions.TemplateExtensionLoader
  - extensions/loader.py:Handrail

_answers_file: "{{ _install.answers_file() }}"

# What lands in a repository is template/project, named and rendered by Copier's rules. Copier's own writer is kept
# away from it, because that prompts for, overwrites or deletes files that a team has edited (docs/adopting.md).
# The task writes them instead, as extensions/copier_handrail/install/plan.py decides before the first write.
_subdirectory: template/questions
_exclude: ["*"]
_tasks:
  - command: &finish
      - "{{ _copier_python }}"
      - "{{ _copier_conf.src_path }}/extensions/finish.py"
      - "{{ _install.saved_plan(_copier_operation) }}"
    when: "{{ _copier_operation == 'copy' }}" # on update, tasks would also run in Copier's temporary folders
_migrations:
  - command: *finish

_message_after_copy: "{{ _install.report() }}"
_message_after_update: "{{ _install.report() }}"

---
!include template/questions/project.yml
---
!include template/questions/stack.yml
---
!include template/questions/skills.yml
