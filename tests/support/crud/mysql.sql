-- Every convention.
CREATE TABLE b_coupon (
  id bigint NOT NULL AUTO_INCREMENT COMMENT '主键',
  tenant_id varchar(20) NOT NULL COMMENT '租户编号',
  code varchar(32) NOT NULL COMMENT '券码',
  name varchar(64) NOT NULL COMMENT '名称',
  amount decimal(18,2) NOT NULL COMMENT '面额',
  quantity int NOT NULL DEFAULT 1 COMMENT '数量',
  status char(1) NOT NULL DEFAULT '0' COMMENT '状态（0正常 1停用）',
  kind tinyint DEFAULT NULL COMMENT 'Kind: 1->cash; 2->discount',
  stackable tinyint(1) NOT NULL DEFAULT 0 COMMENT '可叠加',
  campaign_id bigint DEFAULT NULL COMMENT '活动',
  starts_on date DEFAULT NULL COMMENT '开始日期',
  expires_at datetime DEFAULT NULL COMMENT '过期时间',
  remark varchar(500) DEFAULT NULL COMMENT '备注',
  password_hash varchar(100) DEFAULT NULL,
  version int DEFAULT 0,
  del_flag char(1) NOT NULL DEFAULT '0' COMMENT '删除标志（0代表存在 2代表删除）',
  create_dept bigint DEFAULT NULL,
  create_by bigint DEFAULT NULL,
  create_time datetime DEFAULT NULL,
  update_by bigint DEFAULT NULL,
  update_time datetime DEFAULT NULL,
  PRIMARY KEY (id),
  UNIQUE KEY uk_coupon_code (tenant_id, code)
) DEFAULT CHARSET=utf8mb4 COMMENT='优惠券表';

-- A key not called id, which the application assigns; a deletion time; a required secret.
CREATE TABLE warehouses (
  warehouse_id bigint NOT NULL,
  title varchar(40) NOT NULL,
  grade enum('small','large') NOT NULL DEFAULT 'small',
  area double DEFAULT NULL,
  opens time DEFAULT NULL,
  inspected_at datetime DEFAULT NULL,
  settings json DEFAULT NULL,
  photo blob,
  api_secret varchar(32) NOT NULL,
  created_at datetime NOT NULL DEFAULT CURRENT_TIMESTAMP,
  deleted_at datetime DEFAULT NULL,
  PRIMARY KEY (warehouse_id)
) DEFAULT CHARSET=utf8mb4;

-- A key that clients choose.
CREATE TABLE country (
  iso_code char(2) NOT NULL PRIMARY KEY,
  name varchar(60) NOT NULL UNIQUE
) DEFAULT CHARSET=utf8mb4;

-- A composite key and a foreign key.
CREATE TABLE tax_rate (
  country_code char(2) NOT NULL,
  band smallint NOT NULL,
  rate decimal(5,4) NOT NULL,
  PRIMARY KEY (country_code, band),
  FOREIGN KEY (country_code) REFERENCES country (iso_code)
) DEFAULT CHARSET=utf8mb4;

-- Reserved words, awkward names and hostile comments.
CREATE TABLE `order` (
  id char(36) NOT NULL PRIMARY KEY,
  `class` varchar(20) NOT NULL COMMENT '*/ """ \\u000a ${x} #{y} {{ 7*7 }} </script> --> it''s \\',
  `from` varchar(20) DEFAULT NULL COMMENT 'two\nlines <b>"bold"</b> `tick`',
  `default` int NOT NULL DEFAULT 1 COMMENT 'Mode: 1=say "hi" \\; 2=</script>{{ x }}',
  `size` int DEFAULT NULL,
  `Unit Price` decimal(8,2) DEFAULT NULL,
  `2fa` tinyint(1) DEFAULT NULL,
  metadata varchar(20) NOT NULL DEFAULT 'a"b''c',
  `名称` varchar(20) DEFAULT NULL
) DEFAULT CHARSET=utf8mb4 COMMENT='Orders */ """ </template> \\';
