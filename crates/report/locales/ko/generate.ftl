size-too-small = 크기가 너무 작아서 보드를 만들 수 없습니다(구슬 보드의 크기는 가장자리 벽 포함)

generate-tilt-only = --reds와 --blues는 구슬 보드에만 사용할 수 있습니다
generate-too-large = 보드는 { $cells }칸, 한 변 65,535칸까지 만들 수 있습니다
generate-marbles = 빨간 구슬은 하나 이상, 구슬은 모두 합쳐 { $most }개 이하여야 합니다
generate-impossible = 이 조건에 맞는 보드는 존재하지 않습니다
generate-no-more = { $wanted }개는 만들 수 없습니다. 돌리거나 뒤집은 것을 빼면 조건에 맞는 보드는 { $found }개뿐입니다
generate-out-of-time = 시간 안에 { $wanted }개 중 { $found }개만 찾았습니다. --time-limit을 늘리면 더 찾을 수도 있습니다
generate-progress = 찾고 있습니다. { $wanted }개 중 { $found }개를 찾았습니다.
generate-caption = { $moves }, 이동 순서 { $plan }
hardest-progress = 찾고 있습니다. 지금까지 가장 어려운 보드는 { $moves } 움직여야 합니다.

census-progress = 세고 있습니다. { $percent }%를 마쳤습니다.
census-heading-tilt = { $size } 구슬 보드는 모두 { $boards }개입니다
census-heading-carts = { $size } 수레 퍼즐판은 모두 { $boards }개입니다
census-hardest = 가장 어려운 보드 중 하나는 다음과 같습니다.
census-too-large-tilt = 이 크기의 보드는 약 { $boards }개입니다. 7x7, 6x9처럼 벽 안쪽이 28칸 이하이고 한 변이 10 이하일 때만 셀 수 있습니다
census-too-large-carts = 이 크기의 퍼즐판은 약 { $boards }개입니다. 4x4처럼 16칸 이하일 때만 셀 수 있습니다

testset-choosing = 보드를 고르고 있습니다.
testset-written = { $judge }번 테스트 { $count }개를 { $path }에 저장했습니다.
testset-for-oj = online-judge-tools는 .out 파일만 읽습니다. 거기서 사용하려면 다른 폴더에 --answers out으로 만드세요.
testset-any-plan = 15644번은 최단 경로라면 무엇이든 정답인데 정답 파일에는 그중 하나만 들어 있습니다. 둘째 줄은 `tiltcart check`로 채점하세요.
