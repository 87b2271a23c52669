_min_copier_version: "9.19.1"
# Copier stops at a link that leaves the repository, even in an excluded path. Where a skill's folder is a link it is
# therefore shown a folder with nothing to create, and the task below writes every file.
_subdirectory: "{{ 'template/questions' if _install.has_linked_skill() else 'template/project' }}"
_jinja_extensions:
  - copier_template_extensions.TemplateExtensionLoader
  - extensions/loader.py:Handrail

_answers_file: "{{ _install.answers_file() }}"

# Copier creates the files that are new. It must not touch any other: it would prompt, overwrite or delete without
# regard for the team's edits. The task below settles those, as extensions/copier_handrail/install/plan.py decides.
_exclude: ["{{ _install.exclusions(_copier_operation) }}"]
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
