ecosystem: python
evidence:
  - dependency: [django, djangorestframework, wagtail]
replaces: [fastapi]
usual: {package_manager: pip, language: python, persistence: django, test: python manage.py test}
libraries: [djangorestframework, django-ninja, django-filter, drf-spectacular, pytest-django, django-ratelimit, django-storages]
references:
  crud-development: [views.py, "**/views/*", serializers.py, forms.py, models.py, "**/models/*"]
  api-development: ["**/api/views.py", views.py, "**/views/*", serializers.py, urls.py]
  database-ops: [models.py, "**/models/*", "**/migrations/0*", managers.py]
  backend-annotations: ["middleware*.py", decorators.py, "**/middleware/*", "throttl*.py"]
  security-guard: ["permission*.py", "auth*.py", backends.py]
