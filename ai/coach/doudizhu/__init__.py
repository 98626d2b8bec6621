"""The coach at Dou Dizhu."""

from ai.coach.doudizhu.advisor import CardsAdvisor

ADVISOR = CardsAdvisor()
