order: 8
part: web
label: Vue
language: typescript
crud_support: frontend
