"""What `copier.yml` and the templates may call, as `handrail.<name>`."""

from .counted import counted as counted
from .crud_files import crud_file as crud_file
from .crud_files import crud_files as crud_files
from .facts import facts_of as facts_of
from .facts import project_facts as project_facts
from .outline import outline as outline
from .skill_checks import checked_skills as checked_skills
from .skill_checks import skill_checks as skill_checks
from .skill_text import skill_text as skill_text
from .skill_text import stored_facts as stored_facts
from .skill_triggers import skill_triggers as skill_triggers
from .sources import agents as agents
from .sources import commands as commands
from .sources import domains as domains
from .sources import stacks as stacks
