piece-0 = 빨강
piece-1 = 파랑
places = 빨강을 { $first }, 파랑을 { $second }에

duty-together = 상태는 같은 이동에서 나온 빨강과 파랑의 칸 한 쌍입니다.
