order: 12
group: integrations
default: {only: {integrations: [payment-integration]}}
title:
  en: Payments
  zh: 支付对接
