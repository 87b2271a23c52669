order: 6
part: backend
label: Express
language: javascript
