"""Answer sets that many tests share, so that each is rendered once."""

from copier_handrail.sources import domains

ALL_SKILLS = list(domains())
FULL = {
    "project_name": "Shop",
    "language": "en",
    "backend": "fastapi",
    "backend_dir": "backend",
    "persistence": "sqlalchemy",
    "web": "vue",
    "web_dir": "web",
    "mobile": "uniapp",
    "mobile_dir": "mobile",
    "database": "postgresql",
    "skills": ALL_SKILLS,
    "test_command": "sh run-tests.sh",
}
FULL_ZH = {**FULL, "project_name": "商城", "language": "zh"}
