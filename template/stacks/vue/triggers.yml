store-pc:
  paths:
    - "%{web_root}**/pinia/"
