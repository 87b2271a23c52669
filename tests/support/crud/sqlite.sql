-- The tables of mysql.sql. SQLite has no column comments, so checks list the values.
CREATE TABLE b_coupon (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tenant_id varchar(20) NOT NULL,
  code varchar(32) NOT NULL,
  name varchar(64) NOT NULL,
  amount decimal(18,2) NOT NULL,
  quantity int NOT NULL DEFAULT 1,
  status char(1) NOT NULL DEFAULT '0' CHECK (status IN ('0', '1')),
  kind smallint CHECK (kind IN (1, 2)),
  stackable boolean NOT NULL DEFAULT 0,
  campaign_id bigint,
  starts_on date,
  expires_at datetime,
  remark varchar(500),
  password_hash varchar(100),
  version int DEFAULT 0,
  del_flag char(1) NOT NULL DEFAULT '0',
  create_dept bigint,
  create_by bigint,
  create_time datetime,
  update_by bigint,
  update_time datetime,
  UNIQUE (tenant_id, code)
);

CREATE TABLE warehouses (
  warehouse_id bigint NOT NULL PRIMARY KEY,
  title varchar(40) NOT NULL,
  grade varchar(5) NOT NULL DEFAULT 'small' CHECK (grade IN ('small', 'large')),
  area double,
  opens time,
  inspected_at datetime,
  settings json,
  photo blob,
  api_secret varchar(32) NOT NULL,
  created_at datetime NOT NULL DEFAULT CURRENT_TIMESTAMP,
  deleted_at datetime
);

CREATE TABLE country (
  iso_code char(2) NOT NULL PRIMARY KEY,
  name varchar(60) NOT NULL UNIQUE
);

CREATE TABLE tax_rate (
  country_code char(2) NOT NULL REFERENCES country (iso_code),
  band smallint NOT NULL,
  rate decimal(5,4) NOT NULL,
  PRIMARY KEY (country_code, band)
);

CREATE TABLE "order" (
  id char(36) NOT NULL PRIMARY KEY,
  class varchar(20) NOT NULL,
  "from" varchar(20),
  "default" int NOT NULL DEFAULT 1 CHECK ("default" IN (1, 2)),
  size int,
  "Unit Price" decimal(8,2),
  "2fa" boolean,
  metadata varchar(20) NOT NULL DEFAULT 'a"b''c',
  "名称" varchar(20)
);
