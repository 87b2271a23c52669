backend:
  type: str
  help: >-
    {{ question.help('backend',
    en='Back-end framework',
    zh='后端框架') }}
  choices: "{{ question.choices('backend') }}"
  default: "{{ question.default('backend') }}"
  ask: "{{ question.ask('backend') }}"
  validator: "{{ question.objection('backend') }}"

web:
  type: str
  help: >-
    {{ question.help('web',
    en='Web front end',
    zh='Web 前端') }}
  choices: "{{ question.choices('web') }}"
  default: "{{ question.default('web') }}"
  ask: "{{ question.ask('web') }}"
  validator: "{{ question.objection('web') }}"

mobile:
  type: str
  help: >-
    {{ question.help('mobile',
    en='Mobile app',
    zh='移动端') }}
  choices: "{{ question.choices('mobile') }}"
  default: "{{ question.default('mobile') }}"
  ask: "{{ question.ask('mobile') }}"
  validator: "{{ question.objection('mobile') }}"

database:
  type: str
  help: >-
    {{ question.help('database',
    en='Database',
    zh='数据库') }}
  choices: "{{ question.choices('database') }}"
  default: "{{ question.default('database') }}"
  ask: "{{ question.ask('database') }}"
  validator: "{{ question.objection('database') }}"

backend_dir:
  type: str
  help: >-
    {{ question.help('backend_dir',
    en='Folder of the back end (. for the root)',
    zh='后端所在目录（根目录填 .）') }}
  default: "{{ question.default('backend_dir') }}"
  ask: "{{ question.ask('backend_dir', backend != 'none') }}"
  validator: "{{ question.objection('backend_dir') }}"

web_dir:
  type: str
  help: >-
    {{ question.help('web_dir',
    en='Folder of the web front end (. for the root)',
    zh='Web 前端所在目录（根目录填 .）') }}
  default: "{{ question.default('web_dir') }}"
  ask: "{{ question.ask('web_dir', web != 'none') }}"
  validator: "{{ question.objection('web_dir') }}"

mobile_dir:
  type: str
  help: >-
    {{ question.help('mobile_dir',
    en='Folder of the mobile app (. for the root)',
    zh='移动端所在目录（根目录填 .）') }}
  default: "{{ question.default('mobile_dir') }}"
  ask: "{{ question.ask('mobile_dir', mobile != 'none') }}"
  validator: "{{ question.objection('mobile_dir') }}"

backend_language:
  type: str
  help: >-
    {{ question.help('backend_language',
    en='Programming language of the back end, such as ruby, php or csharp',
    zh='后端的编程语言，例如 ruby、php、csharp') }}
  default: "{{ question.default('backend_language') }}"
  ask: "{{ question.ask('backend_language', backend == 'other') }}"
  validator: "{{ question.objection('backend_language') }}"

persistence:
  type: str
  help: >-
    {{ question.help('persistence',
    en='Persistence library',
    zh='持久层框架') }}
  choices: "{{ question.choices('persistence') }}"
  default: "{{ question.default('persistence') }}"
  ask: "{{ question.ask('persistence', backend not in ['none', 'other'] and database != 'none') }}"
  validator: "{{ question.objection('persistence') }}"

base_package:
  type: str
  help: >-
    {{ question.help('base_package',
    en='Base package, such as com.example.shop',
    zh='基础包名，例如 com.example.shop') }}
  default: "{{ question.default('base_package') }}"
  ask: "{{ question.ask('base_package', handrail.stacks().get(backend, {}).get('language') == 'java') }}"
  validator: "{{ question.objection('base_package') }}"

test_command:
  type: str
  help: >-
    {{ question.help('test_command',
    en='Command that runs the tests from the root, for /dev to verify work (empty if there is none)',
    zh='在根目录运行测试的命令，/dev 用它来验证改动（没有可留空）') }}
  default: "{{ question.default('test_command') }}"
  ask: "{{ question.ask('test_command') }}"
  validator: "{{ question.objection('test_command') }}"

# Detected and stored without asking.

lint_command:
  type: str
  default: "{{ question.default('lint_command') }}"
  ask: "{{ question.ask('lint_command', false) }}"
  validator: "{{ question.objection('lint_command') }}"

build_command:
  type: str
  default: "{{ question.default('build_command') }}"
  ask: "{{ question.ask('build_command', false) }}"
  validator: "{{ question.objection('build_command') }}"

package_managers:
  type: yaml
  default: "{{ question.default('package_managers') }}"
  ask: "{{ question.ask('package_managers', false) }}"
  validator: "{{ question.objection('package_managers') }}"

libraries:
  type: yaml
  default: "{{ question.default('libraries') }}"
  ask: "{{ question.ask('libraries', false) }}"
  validator: "{{ question.objection('libraries') }}"

integrations:
  type: yaml
  default: "{{ question.default('integrations') }}"
  ask: "{{ question.ask('integrations', false) }}"
  validator: "{{ question.objection('integrations') }}"
