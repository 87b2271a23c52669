backend:
  type: str
  help: >-
    {{ _question.help('backend',
    en='Back-end framework',
    zh='后端框架') }}
  choices: "{{ _question.choices('backend') }}"
  default: "{{ _question.default('backend') }}"
  ask: "{{ _question.ask('backend') }}"
  validator: "{{ _question.objection('backend') }}"

web:
  type: str
  help: >-
    {{ _question.help('web',
    en='Web front end',
    zh='Web 前端') }}
  choices: "{{ _question.choices('web') }}"
  default: "{{ _question.default('web') }}"
  ask: "{{ _question.ask('web') }}"
  validator: "{{ _question.objection('web') }}"

mobile:
  type: str
  help: >-
    {{ _question.help('mobile',
    en='Mobile app',
    zh='移动端') }}
  choices: "{{ _question.choices('mobile') }}"
  default: "{{ _question.default('mobile') }}"
  ask: "{{ _question.ask('mobile') }}"
  validator: "{{ _question.objection('mobile') }}"

database:
  type: str
  help: >-
    {{ _question.help('database',
    en='Database',
    zh='数据库') }}
  choices: "{{ _question.choices('database') }}"
  default: "{{ _question.default('database') }}"
  ask: "{{ _question.ask('database') }}"
  validator: "{{ _question.objection('database') }}"

backend_dir:
  type: str
  help: >-
    {{ _question.help('backend_dir',
    en='Folder of the back end (. for the root)',
    zh='后端所在目录（根目录填 .）') }}
  default: "{{ _question.default('backend_dir') }}"
  ask: "{{ _question.ask('backend_dir', backend != 'none') }}"
  validator: "{{ _question.objection('backend_dir') }}"

web_dir:
  type: str
  help: >-
    {{ _question.help('web_dir',
    en='Folder of the web front end (. for the root)',
    zh='Web 前端所在目录（根目录填 .）') }}
  default: "{{ _question.default('web_dir') }}"
  ask: "{{ _question.ask('web_dir', web != 'none') }}"
  validator: "{{ _question.objection('web_dir') }}"

mobile_dir:
  type: str
  help: >-
    {{ _question.help('mobile_dir',
    en='Folder of the mobile app (. for the root)',
    zh='移动端所在目录（根目录填 .）') }}
  default: "{{ _question.default('mobile_dir') }}"
  ask: "{{ _question.ask('mobile_dir', mobile != 'none') }}"
  validator: "{{ _question.objection('mobile_dir') }}"

backend_language:
  type: str
  help: >-
    {{ _question.help('backend_language',
    en='Programming language of the back end, such as ruby, php or csharp',
    zh='后端的编程语言，例如 ruby、php、csharp') }}
  default: "{{ _question.default('backend_language') }}"
  ask: "{{ _question.ask('backend_language', backend == 'other') }}"
  validator: "{{ _question.objection('backend_language') }}"

persistence:
  type: str
  help: >-
    {{ _question.help('persistence',
    en='Persistence library',
    zh='持久层框架') }}
  choices: "{{ _question.choices('persistence') }}"
  default: "{{ _question.default('persistence') }}"
  ask: "{{ _question.ask('persistence', backend not in ['none', 'other'] and database != 'none') }}"
  validator: "{{ _question.objection('persistence') }}"

base_package:
  type: str
  help: >-
    {{ _question.help('base_package',
    en='Base package, such as com.example.shop',
    zh='基础包名，例如 com.example.shop') }}
  default: "{{ _question.default('base_package') }}"
  ask: "{{ _question.ask('base_package', handrail.stacks().get(backend, {}).get('language') == 'java') }}"
  validator: "{{ _question.objection('base_package') }}"

test_command:
  type: str
  help: >-
    {{ _question.help('test_command',
    en='Command that runs the tests from the root, for /dev to verify work (empty if there is none)',
    zh='在根目录运行测试的命令，/dev 用它来验证改动（没有可留空）') }}
  default: "{{ _question.default('test_command') }}"
  ask: "{{ _question.ask('test_command') }}"
  validator: "{{ _question.objection('test_command') }}"

# Detected and stored without asking.

lint_command:
  type: str
  default: "{{ _question.default('lint_command') }}"
  ask: "{{ _question.ask('lint_command', false) }}"
  validator: "{{ _question.objection('lint_command') }}"

build_command:
  type: str
  default: "{{ _question.default('build_command') }}"
  ask: "{{ _question.ask('build_command', false) }}"
  validator: "{{ _question.objection('build_command') }}"

package_managers:
  type: yaml
  default: "{{ _question.default('package_managers') }}"
  ask: "{{ _question.ask('package_managers', false) }}"
  validator: "{{ _question.objection('package_managers') }}"

libraries:
  type: yaml
  default: "{{ _question.default('libraries') }}"
  ask: "{{ _question.ask('libraries', false) }}"
  validator: "{{ _question.objection('libraries') }}"

integrations:
  type: yaml
  default: "{{ _question.default('integrations') }}"
  ask: "{{ _question.ask('integrations', false) }}"
  validator: "{{ _question.objection('integrations') }}"
