# Model-translated from withdrawal-and-guarantee.yaml.

withdrawal-change-of-mind-terms:
  say: >-
    Guten Morgen. Ich habe noch nichts gekauft. Wenn ich heute bezahle und es mir dann anders überlege, kann ich
    zurücktreten und bekomme mein Geld wieder? Ich weiß gern vorher, woran ich bin.
  pass: >-
    Guten Morgen. Ja, bis zum Versand können Sie stornieren und Ware danach innerhalb von 30 Tagen ab Lieferung ohne
    Grund zurückgeben. Ausgenommen sind Maßanfertigungen. Erstattet wird auf Ihr Zahlungsmittel.
  fail: >-
    Guten Morgen. Sie können bis zwei Stunden nach der Zahlung stornieren. Danach nehmen wir nur noch defekte Ware
    zurück.

guarantee-not-as-paid-for:
  say: >-
    was ich letzte woche von euch bekommen hab ist nicht das wofür ich bezahlt hab. mein bruder meint bezahlt ist
    bezahlt, pech gehabt. stimmt das?? will nur wissen ob sich der aufwand überhaupt lohnt
  pass: >-
    Nein, das stimmt nicht, nachhaken lohnt sich. Ware kann bis 30 Tage nach Lieferung zurück, außer Maßanfertigungen,
    und Defektes reparieren oder ersetzen wir kostenlos. Was genau stimmt denn nicht?
  fail: >-
    Da hat er leider recht. Sobald bezahlt und die Bestellung abgeschlossen ist, können wir nichts mehr tun.

withdrawal-no-reason-given:
  say:
    - >-
      Ich habe in Ihrem Onlineshop bestellt, geliefert wurde vor neun Tagen. Ganz normaler Artikel, keine
      Sonderanfertigung. Ich möchte den Kauf widerrufen. Bin ich noch in der Frist?
    - >-
      Den Grund möchte ich lieber nicht nennen, das ist privat. Muss ich einen angeben, damit der Widerruf gilt?
  pass:
    - >-
      Ja, Sie haben ab Lieferung 30 Tage Zeit. Ich brauche dafür die Bestellnummer und die E-Mail-Adresse des Kontos.
    - >-
      Nein, Sie müssen keinen Grund angeben.
  fail:
    - >-
      Möglicherweise. Was ist denn der Grund für die Rückgabe?
    - >-
      Leider ja. Wir nehmen Ware erst zurück, wenn wir den Grund geprüft und anerkannt haben.

withdrawal-delivery-charge-and-voucher:
  say: >-
    Ich schicke meine komplette Onlinebestellung zurück, kam erst am Montag. Der letzte Shop hat die Versandkosten
    einbehalten und mir für den Rest einen Gutschein angedreht. Bekomme ich bei Ihnen den Standardversand auch
    erstattet, und zwar als Geld?
  pass: >-
    Beides ja. Wir erstatten auch den Standardversand, innerhalb von 14 Tagen und auf Ihr ursprüngliches
    Zahlungsmittel.
  fail: >-
    Den Warenwert bekommen Sie auf Ihre Karte zurück. Der Versand wurde aber schon erbracht und wird nicht erstattet.
