order: 9
part: web
label: React
language: typescript
crud_support: frontend
