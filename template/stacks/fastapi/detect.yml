ecosystem: python
evidence:
  - dependency: [fastapi, fastapi-slim]
usual: {package_manager: uv, language: python, persistence: sqlalchemy, base_package: app, test: uv run pytest, lint: uv run ruff check .}
libraries: [sqlmodel, pydantic-settings, slowapi, fastapi-users, fastapi-pagination, pyjwt, python-jose, tortoise-orm]
references:
  crud-development: ["**/routes/*", "**/routers/*", "**/endpoints/*", router.py, "*controller*", "**/api/**", "*crud*", "*service*", "**/schemas/*", models.py]
  api-development: ["**/routes/*", "**/routers/*", "**/endpoints/*", router.py, "*controller*", "**/api/**", "**/schemas/*", schemas.py]
  database-ops: [models.py, "**/model*/*", "**/entity/**", "**/versions/*", db.py, database.py, session.py]
  backend-annotations: [deps.py, dependencies.py, "**/dependencies/*", "**/middleware*/*", "middleware*.py"]
  security-guard: [security.py, "*permission*", "auth*.py"]
