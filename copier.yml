_min_copier_version: "9.19.1"
_subdirectory: template/project
_exclude: ["__pycache__", "*.pyc", ".DS_Store", "/.claude/handrail/state"]
_jinja_extensions:
  - copier_template_extensions.TemplateExtensionLoader
  - extensions/loader.py:Handrail

language: {type: str, choices: [en, zh], default: en}
project_name: {type: str, default: "{{ _folder_name }}"}
backend: {type: str, default: none}
web: {type: str, default: none}
mobile: {type: str, default: none}
database: {type: str, default: none}
backend_language: {type: str, default: ""}
backend_dir: {type: str, default: "."}
web_dir: {type: str, default: "."}
mobile_dir: {type: str, default: "."}
persistence: {type: str, default: ""}
base_package: {type: str, default: ""}
test_command: {type: str, default: ""}
lint_command: {type: str, default: "", ask: false}
build_command: {type: str, default: "", ask: false}
package_managers: {type: json, default: {}, ask: false}
libraries: {type: json, default: [], ask: false}
integrations: {type: json, default: [], ask: false}
skills:
  type: str
  multiselect: true
  choices: "{{ handrail.domains() | list | tojson }}"
  default: "{{ handrail.domains() | list | tojson }}"
references: {type: json, default: {}, ask: false}
conventions: {type: json, default: [], ask: false}
