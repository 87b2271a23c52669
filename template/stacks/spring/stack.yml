order: 1
part: backend
label: Spring Boot
language: java
