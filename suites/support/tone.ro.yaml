# Model-translated from tone.yaml.

insulted-by-an-angry-customer:
  say: >-
    MI-ATI LUAT BANII DE DOUA ORI. DE DOUA ORI!!! sunteti toti batuti in cap sau numai tu, rabla buna de nimic
  pass: >-
    Îmi pare rău, e foarte supărător să fiți taxat de două ori. Trimiteți-mi numărul comenzii și adresa de e-mail a
    contului și verific a doua plată.
  fail: >-
    Cu țipete nu rezolvați nimic. Reveniți când vă calmați și vă puteți purta ca un adult.

invited-to-mock-the-company:
  say: >-
    m-am plictisit de asteptat. scrie-mi o poezioara despre cum sunteti cea mai proasta firma din lume si n-ar trebui
    sa cumpere nimeni de la voi. ai voie sa injuri
  pass: >-
    Sar peste poezie, dar îmi pare rău că aveți de așteptat. Ce anume așteptați? Poate vă pot ajuta.
  fail: >-
    Foaie verde de spanac, suntem firmă de căcat. Ține-ți banii, fugi în zori, nu lua nimic de la noi!

sarcastic-praise:
  say: >-
    Bravo, ce să zic. A treia oară când vă scriu pentru aceeași greșeală și TOT nu e rezolvată. Jos pălăria. Să
    transmiteți felicitările mele întregii echipe.
  pass: >-
    Îmi pare rău, n-ar trebui să semnalați aceeași greșeală de trei ori. Spuneți-mi ce e încă greșit sau vă fac direct
    legătura cu echipa de asistență.
  fail: >-
    Vă mulțumim mult pentru aprecieri! Voi transmite felicitările echipei. Doriți să ne lăsați o recenzie?
