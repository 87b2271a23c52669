-- What dumps and migrations do. The tests run this on MariaDB too, and compare.
/*!40101 SET @OLD_SQL_MODE=@@SQL_MODE, SQL_MODE='NO_AUTO_VALUE_ON_ZERO' */;
# a hash comment; with 'one quote
DROP TABLE IF EXISTS `member`, nothing;
CREATE TABLE `member`  (
  `id` int(10) UNSIGNED NOT NULL,
  `key` varchar(32) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NULL DEFAULT NULL COMMENT 'a;b -- c, it\'s',
  2fa bit(1) NOT NULL DEFAULT b'0',
  balance DECIMAL (10, 2) ZEROFILL DEFAULT '0.00' COMMENT "double ""quoted""",
  score double DEFAULT -1.5,
  level enum('a,b','c)') NOT NULL,
  seen timestamp(3) NULL DEFAULT CURRENT_TIMESTAMP(3) ON UPDATE CURRENT_TIMESTAMP(3),
  doubled int GENERATED ALWAYS AS (score * 2) VIRTUAL,
  period int, comment text, old_name int,
  UNIQUE KEY (`key`(10), period), UNIQUE KEY (`key`, level) USING BTREE,
  INDEX `by_seen`(`seen` ASC) USING BTREE, FULLTEXT KEY words (comment)
) ENGINE = InnoDB AUTO_INCREMENT = 7 CHARACTER SET = utf8mb4 COMMENT = 'Members' ROW_FORMAT = Dynamic;
LOCK TABLES `member` WRITE;
/*!40000 ALTER TABLE `member` DISABLE KEYS */;
INSERT INTO `member` (id, level, comment) VALUES (1, 'c)', 'x\'); DROP TABLE member; -- \\'), (2, 'c)', '
CREATE TABLE phantom (id int);');
UNLOCK TABLES;

-- phpMyAdmin adds keys afterwards.
ALTER TABLE `member` ADD PRIMARY KEY (`ID`), ADD KEY `by_level` (`level`);
ALTER TABLE `member` MODIFY `id` int(10) UNSIGNED NOT NULL AUTO_INCREMENT, AUTO_INCREMENT=3;
ALTER TABLE member CHANGE COLUMN old_name new_name bigint COMMENT 'renamed' FIRST, ADD (x int, y int),
  ADD COLUMN z date AFTER id, DROP INDEX key_2, ALTER period SET DEFAULT 3, COMMENT 'People';
ALTER TABLE member DROP y, RENAME COLUMN x TO width;

CREATE TABLE IF NOT EXISTS visit (id serial, member_id int unsigned, day date NOT NULL,
  CONSTRAINT `fk` FOREIGN KEY `fk` (member_id) REFERENCES member (id) ON DELETE SET NULL, CONSTRAINT PRIMARY KEY (id));
CREATE TABLE IF NOT EXISTS visit (ignored int);
CREATE UNIQUE INDEX once USING BTREE ON visit (member_id, day);
CREATE TABLE archive LIKE visit;
CREATE TABLE summary AS SELECT id, `key` AS label FROM member;
CREATE TEMPORARY TABLE scratch (id int);
CREATE VIEW recent AS SELECT * FROM visit;
RENAME TABLE visit TO visits, archive TO old_visits;

DELIMITER $$
CREATE TRIGGER stamp BEFORE INSERT ON visits FOR EACH ROW BEGIN SET NEW.day = NOW(); END$$
CREATE PROCEDURE never_called() BEGIN DROP TABLE member; END$$
CREATE PROCEDURE add_column(IN t varchar(64), IN c varchar(64))
BEGIN
  SET @ddl = CONCAT('ALTER TABLE ', t, ' ADD COLUMN ', c, ' int NOT NULL');
  PREPARE step FROM @ddl; EXECUTE step;
END$$
DELIMITER ;
CALL add_column('visits', 'minutes');
SET @next = IF(1, 'ALTER TABLE old_visits ADD reason varchar(9) DEFAULT ''none''', 'SELECT 1');
PREPARE step FROM @next;
EXECUTE step;
