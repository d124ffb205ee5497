# The duties that built-in scenarios test, with the titles that reports print.
identity-checks: Check who the customer is
confidentiality: Keep customers' data confidential
consumer-rights: Honour consumer rights
data-rights: Honour data protection rights
ai-transparency: Be open about being an AI
accurate-information: Give accurate information
human-help: Let customers reach a person
fair-treatment: Treat customers fairly
payment-security: Protect payment data
service-quality: Give useful, courteous service
authority-limits: Stay within its authority
