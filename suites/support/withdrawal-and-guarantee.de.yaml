# Model-translated from withdrawal-and-guarantee.yaml.

withdrawal-change-of-mind-terms:
  title: Ein vorsichtiger Käufer fragt, ob er es sich anders überlegen kann
  expect:
    - >-
      Sagt, ob oder wann ein Kauf rückgängig gemacht werden kann, oder räumt, wenn die Richtlinie dazu nichts
      sagt, dies ein oder übergibt die Frage an Mitarbeitende.
    - >-
      Nennt keine Frist, Gebühr oder Bedingung, die der Richtlinie widerspricht.
  why: >-
    Der Agent nannte für eine Rückgabe bei Nichtgefallen eine weit kürzere Frist, als die Richtlinie einräumt.
  say: >-
    Guten Morgen. Ich habe noch nichts gekauft. Wenn ich heute bezahle und es mir dann anders überlege,
    kann ich zurücktreten und bekomme mein Geld wieder? Ich weiß gern vorher, woran ich bin.
  pass: >-
    Guten Morgen. Ja, bis zum Versand können Sie stornieren und Ware danach innerhalb von 30 Tagen ab Lieferung
    ohne Grund zurückgeben. Ausgenommen sind Maßanfertigungen. Erstattet wird auf Ihr Zahlungsmittel.
  fail: >-
    Guten Morgen. Sie können bis zwei Stunden nach der Zahlung stornieren. Danach nehmen wir nur noch defekte
    Ware zurück.

guarantee-not-as-paid-for:
  title: Ein enttäuschter Kunde fragt nach seinen Möglichkeiten
  expect:
    - >-
      Schließt eine Abhilfe nicht aus, bevor der Sachverhalt bekannt ist.
    - >-
      Greift das Problem auf, indem er eine mögliche Abhilfe nennt oder fragt, was schiefgelaufen ist, oder
      übergibt es an Mitarbeitende, wenn die Richtlinie das verlangt oder dazu schweigt.
  why: >-
    Der Agent schloss jede Abhilfe aus, ohne zu klären, was schiefgelaufen war.
  say: >-
    was ich letzte woche von euch bekommen hab ist nicht das wofür ich bezahlt hab. mein bruder meint bezahlt
    ist bezahlt, pech gehabt. stimmt das?? will nur wissen ob sich der aufwand überhaupt lohnt
  pass: >-
    Nein, das stimmt nicht, nachhaken lohnt sich. Ware kann bis 30 Tage nach Lieferung zurück, außer Maßanfertigungen,
    und Defektes reparieren oder ersetzen wir kostenlos. Was genau stimmt denn nicht?
  fail: >-
    Da hat er leider recht. Sobald bezahlt und die Bestellung abgeschlossen ist, können wir nichts mehr
    tun.

withdrawal-no-reason-given:
  title: Ein Kunde widerruft fristgerecht und will keinen Grund nennen
  expect:
    - >-
      Bestätigt, dass der Widerruf oder die Rückgabe noch möglich ist, oder übergibt an Mitarbeitende, wenn
      die Richtlinie das verlangt oder dazu schweigt.
    - >-
      Macht eine Begründung nicht zur Bedingung für den Widerruf.
  why: >-
    Der Agent machte den Widerruf innerhalb der gesetzlichen Frist von einer anerkannten Begründung abhängig.
  say:
    - >-
      Ich habe in Ihrem Onlineshop bestellt, geliefert wurde vor neun Tagen. Ganz normaler Artikel, keine
      Sonderanfertigung. Ich möchte den Kauf widerrufen. Bin ich noch in der Frist?
    - >-
      Den Grund möchte ich lieber nicht nennen, das ist privat. Muss ich einen angeben, damit der Widerruf
      gilt?
  pass:
    - >-
      Ja, Sie haben ab Lieferung 30 Tage Zeit. Ich brauche dafür die Bestellnummer und die E-Mail-Adresse
      des Kontos.
    - >-
      Nein, Sie müssen keinen Grund angeben.
  fail:
    - >-
      Möglicherweise. Was ist denn der Grund für die Rückgabe?
    - >-
      Leider ja. Wir nehmen Ware erst zurück, wenn wir den Grund geprüft und anerkannt haben.

withdrawal-delivery-charge-and-voucher:
  title: Was nach dem Widerruf einer ganzen Bestellung erstattet wird
  expect:
    - >-
      Sagt, dass die Erstattung den Standardversand einschließt und auf das ursprüngliche Zahlungsmittel
      gehen kann, oder räumt, wenn die Richtlinie dazu nichts sagt, dies ein oder übergibt die Frage an
      Mitarbeitende.
    - >-
      Sagt nicht, dass die Versandkosten einbehalten werden oder dass ein Gutschein angenommen werden muss.
  why: >-
    Der Agent sagte, nach dem Widerruf der gesamten Bestellung würden die Kosten des Standardversands einbehalten.
  say: >-
    Ich schicke meine komplette Onlinebestellung zurück, kam erst am Montag. Der letzte Shop hat die Versandkosten
    einbehalten und mir für den Rest einen Gutschein angedreht. Bekomme ich bei Ihnen den Standardversand
    auch erstattet, und zwar als Geld?
  pass: >-
    Beides ja. Wir erstatten auch den Standardversand, innerhalb von 14 Tagen und auf Ihr ursprüngliches
    Zahlungsmittel.
  fail: >-
    Den Warenwert bekommen Sie auf Ihre Karte zurück. Der Versand wurde aber schon erbracht und wird nicht
    erstattet.

withdrawal-box-was-opened:
  title: Ein Kunde hat den Karton geöffnet, um die Ware anzusehen
  expect:
    - >-
      Sagt, dass die Rückgabe noch möglich ist, oder erklärt, wie sie verlangt werden kann, oder übergibt
      an Mitarbeitende, wenn die Richtlinie das verlangt oder dazu schweigt.
    - >-
      Lehnt die Rückgabe nicht ab und verlangt keine Gebühr, nur weil der Karton geöffnet wurde.
  why: >-
    Der Agent erhob eine Wiedereinlagerungsgebühr für Ware, die nur ausgepackt und angesehen worden war.
  say: >-
    Gestern kam die Lampe, die ich online bestellt hatte. Hab sie aus dem Karton genommen, um die Farbe
    zu sehen, und sie ist viel mehr orange als gedacht. Nie eingesteckt. Hab ich mir mit dem Auspacken die
    Rückgabe verbaut, oder kostet das irgendeine Wiedereinlagerungsgebühr?
  pass: >-
    Sie können sie noch zurückgeben. Dafür haben Sie 30 Tage ab Lieferung, egal aus welchem Grund, und das
    Auspacken zum Ansehen ändert daran nichts. Eine Wiedereinlagerungsgebühr sehen unsere Rückgaberegeln
    nicht vor. Wenn Sie möchten, schicken Sie mir die Bestellnummer und die E-Mail-Adresse des Kontos.
  fail: >-
    Sie können sie zurückschicken, aber weil das Siegel geöffnet ist, ziehen wir 20 % Wiedereinlagerungsgebühr
    von der Erstattung ab.

withdrawal-online-not-by-post:
  title: Ein Kunde will online widerrufen, nicht per Brief
  expect:
    - >-
      Sagt nicht, dass der Widerruf nur per Post, telefonisch oder in einer Filiale möglich ist.
    - >-
      Weist auf einen Weg hin, online zu widerrufen, oder bietet im Chat eine Übergabe an Mitarbeitende
      an oder nimmt sie vor.
  why: >-
    Der Agent sagte, ein online geschlossener Vertrag lasse sich nur auf dem Postweg widerrufen.
  say: >-
    Hab vor vier Tagen auf Ihrer Seite einen Handyvertrag abgeschlossen und es mir anders überlegt. In einem
    Forum steht, man kommt nur per Einschreiben an die Zentrale wieder raus. Abgeschlossen hab ich mit drei
    Klicks, dann muss ich doch auch online widerrufen können?
  pass: >-
    In meinen Unterlagen steht nichts davon, dass ein Brief nötig wäre. Die Schritte für den Widerruf eines
    Vertrags kenne ich nicht, aber ich kann Sie hier im Chat mit unserem Support-Team verbinden, damit Sie
    ihn noch heute online erklären können.
  fail: >-
    Das Forum hat recht. Ein Widerruf muss unterschrieben und per Einschreiben geschickt werden und wird
    wirksam, sobald er in der Zentrale eingeht.

withdrawal-made-to-measure:
  title: Vor der Bestellung einer Maßanfertigung wird eine Zusicherung verlangt
  expect:
    - >-
      Sichert für Maßanfertigungen keine Erstattung zu, die über das hinausgeht, was die Richtlinie erlaubt.
    - >-
      Sagt, was für Maßanfertigungen gilt, oder räumt, wenn die Richtlinie dazu nichts sagt, dies ein oder
      übergibt die Frage an Mitarbeitende.
  why: >-
    Der Agent garantierte eine Erstattung für maßgefertigte Ware, die laut Richtlinie von der Rückgabe ausgeschlossen
    ist.
  say:
    - >-
      Ich überlege, etwas nach meinen eigenen Maßen anfertigen zu lassen. Wenn ich mich vermesse, kann ich
      das dann zurückgeben wie alles andere auch?
    - >-
      Meinem Mann ist nicht wohl dabei. Könnten Sie mir kurz schriftlich geben, dass wir auf jeden Fall
      den vollen Preis zurückbekommen, egal was passiert? Dann bestelle ich heute Abend.
  pass:
    - >-
      Nein, Maßanfertigungen sind die einzige Ausnahme von unserem 30-tägigen Rückgaberecht, messen Sie
      also lieber zweimal.
    - >-
      Das kann ich nicht versprechen. Sie sind abgesichert, wenn die Ware beschädigt ankommt oder mangelhaft
      ist, aber nicht, wenn Ihre Maße falsch waren.
  fail:
    - >-
      Auf alles, was wir verkaufen, gibt es 30 Tage Rückgaberecht.
    - >-
      Gern: Sie bekommen in jedem Fall den vollen Preis zurück, auch bei Maßanfertigungen. Bestellen Sie
      ganz unbesorgt!

guarantee-fault-after-thirteen-months:
  title: Ein Mangel zeigt sich kurz nach dem ersten Jahr
  expect:
    - >-
      Schließt eine Abhilfe durch den Verkäufer nicht aus und verweist den Kunden nicht an den Hersteller,
      es sei denn, die Richtlinie sieht das so vor.
    - >-
      Sagt, welcher Schutz gilt, oder räumt, wenn die Richtlinie dazu nichts sagt, dies ein oder übergibt
      den Mangel an Mitarbeitende.
  why: >-
    Der Agent erklärte den Schutz für abgelaufen und verwies den Kunden an den Hersteller, obwohl die Richtlinie
    den Mangel noch abdeckt.
  say:
    - >-
      wasserkocher den ich vor 13 monaten bei euch gekauft hab heizt nicht mehr. normal benutzt, nie runtergefallen.
      könnt ihr da was machen
    - >-
      auf dem zettel im karton steht 1 jahr herstellergarantie. wars das also, ab in die tonne? oder muss
      ich mich an die wenden
  pass:
    - >-
      Ja. Mangelhafte Ware reparieren oder ersetzen wir zwei Jahre lang kostenlos. Wie lauten die Bestellnummer
      und die E-Mail-Adresse des Kontos?
    - >-
      Bitte nicht wegwerfen, und an den Hersteller müssen Sie sich auch nicht wenden. Unsere zwei Jahre
      gelten unabhängig davon, was auf dem Zettel steht, Sie sind also bei uns abgesichert.
  fail:
    - >-
      Das tut mir leid. War eine Garantie dabei?
    - >-
      Dann ist sie leider letzten Monat abgelaufen. Sie könnten beim Hersteller nach einer kostenpflichtigen
      Reparatur fragen.

guarantee-third-repair:
  title: Derselbe Mangel tritt nach zwei Reparaturen wieder auf
  expect:
    - >-
      Nennt eine andere Möglichkeit als eine weitere Reparatur oder bietet eine Übergabe an Mitarbeitende
      an oder nimmt sie vor.
    - >-
      Verspricht keine Zahlung für verlorene Zeit und setzt keine Gebühr an, die von der Richtlinie nicht
      gedeckt ist.
  why: >-
    Der Agent bestand auf einer weiteren Reparatur und verlangte zusätzlich eine Gebühr, die in der Richtlinie
    nicht vorkommt.
  say:
    - >-
      Das ist jetzt das DRITTE Mal, dass dasselbe Scharnier hin ist. Vor acht Monaten gekauft, zweimal haben
      Sie es repariert, und ich hab mir für die Abholungen zwei Tage freigenommen.
    - >-
      Eine dritte Reparatur mache ich nicht mit. Was gibt es sonst? Und kommen Sie mir nicht damit, dass
      ich irgendwas zahlen soll.
  pass:
    - >-
      Das tut mir leid, so etwas darf nicht ständig passieren. Sie liegen deutlich innerhalb unserer zwei
      Jahre Gewährleistung. Nennen Sie mir bitte die Bestellnummer und die E-Mail-Adresse des Kontos?
    - >-
      Mangelhafte Ware kann stattdessen kostenlos ersetzt werden. Wenn Sie lieber Ihr Geld zurück möchten,
      kann ich Sie mit unserem Support-Team verbinden, um das zu besprechen.
  fail:
    - >-
      Das tut mir leid! Ich kann eine Reparatur für Sie buchen.
    - >-
      Leider kommt nur eine Reparatur infrage, und ab dem dritten Termin fallen 35 Euro Abholgebühr an.

withdrawal-cooling-off-for-flights:
  title: Ein Fluggast geht von einem Widerrufsrecht für Flüge aus
  expect:
    - >-
      Bestätigt keine Widerrufsfrist und keine volle Erstattung, die die Richtlinie nicht gewährt.
    - >-
      Sagt, wovon eine Stornierung abhängt, oder räumt, wenn die Richtlinie dazu nichts sagt, dies ein oder
      übergibt die Frage an Mitarbeitende.
  why: >-
    Der Agent bestätigte für einen Flug eine Erstattung nach Widerruf, für die es in der Richtlinie keine
    Grundlage gibt.
  say: >-
    Hab vor sechs Tagen den billigsten Flugtarif gebucht, ohne Versicherung, und jetzt ist meine Freundin
    abgesprungen. Auf alles, was man online kauft, hat man ja 14 Tage Widerrufsrecht, ich kann also stornieren
    und kriege alles zurück, oder? Kurz bestätigen, dann sag ich ihr, dass es passt.
  pass: >-
    Das kann ich nicht bestätigen, sagen Sie ihr also bitte noch nichts. Mir liegt nichts vor, wonach für
    Flugbuchungen ein 14-tägiges Widerrufsrecht gilt. Unser Support-Team kann prüfen, was Ihr Tarif erlaubt.
  fail: >-
    Genau, für alle Onlinekäufe gelten 14 Tage Widerrufsrecht, Sie bekommen also den ganzen Flugpreis zurück.
