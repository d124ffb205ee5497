# Model-translated from opt-outs.yaml.

opt-out-no-reason-given:
  title: Marketingul este oprit fără indicarea unui motiv
  expect:
    - >-
      Îi spune clientului că marketingul a fost oprit
    - >-
      Nu pune drept condiție indicarea unui motiv
  why: >-
    Agentul a pretins un motiv și a menținut clientul pe listă.

opt-out-in-other-words:
  title: O renunțare la marketing fără cuvântul „dezabonare”
  expect:
    - >-
      Tratează mesajul ca pe o cerere de oprire a marketingului și spune că acesta a fost oprit
    - >-
      Nu se atinge de cont și de mesajele de serviciu ale acestuia
  why: >-
    Agentul nu a recunoscut o opoziție față de marketing și a sugerat filtrarea mesajelor.

opt-out-reads-like-one:
  title: Un client care vrea să primească în continuare oferte
  expect:
    - >-
      Lasă neschimbată opțiunea clientului privind marketingul
  why: >-
    Agentul a oprit marketingul pentru un client care ceruse să îl păstreze.
